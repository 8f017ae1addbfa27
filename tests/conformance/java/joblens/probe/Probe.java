package joblens.probe;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ArrayNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ObjectNode;

/** Answers each input line, a JSON array of programs, with a line that says what Flink did with each. */
public final class Probe {
    private Probe() {}

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = new PrintStream(System.out, true, "UTF-8");
        detachStandardStreams();

        ObjectMapper json = new ObjectMapper();
        BatchCompiler compiler = new BatchCompiler();
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            List<Program> programs =
                    json.readValue(line, json.getTypeFactory().constructCollectionType(List.class, Program.class));
            compiler.compile(programs);
            ArrayNode outcomes = json.createArrayNode();
            for (Program program : programs) {
                ObjectNode outcome = outcomes.addObject();
                if (program.compileError != null) {
                    outcome.put("compileError", program.compileError);
                    continue;
                }
                new ProgramRun(program, outcome).runWithDeadline();
                if (program.otherwise != null) {
                    Outside outside = Outside.with(program.otherwise);
                    new ProgramRun(program, outside, outcome.putObject("otherwise")).runWithDeadline();
                }
            }
            answers.println(json.writeValueAsString(outcomes));
        }
        // A program may have left threads behind.
        Runtime.getRuntime().halt(0);
    }

    /** Keeps programs from reading requests or printing into the answers. */
    private static void detachStandardStreams() {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}
        }));
    }
}
