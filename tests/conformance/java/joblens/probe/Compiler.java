package joblens.probe;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;

/** Answers each input line, a JSON array of programs, with a line that has each one's class files. */
public final class Compiler {
    private Compiler() {}

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        ObjectMapper json = new ObjectMapper();
        BatchCompiler compiler = new BatchCompiler();
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            List<Program> programs =
                    json.readValue(line, json.getTypeFactory().constructCollectionType(List.class, Program.class));
            compiler.compile(programs);
            System.out.println(json.writeValueAsString(
                    programs.stream().map(program -> program.classes).collect(Collectors.toList())));
        }
    }
}
