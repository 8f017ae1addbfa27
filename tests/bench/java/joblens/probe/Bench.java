package joblens.probe;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;

/**
 * Warm javac and Flink. Answers each input line, a program, with the milliseconds that compiling it
 * took, those that building its job graph took, and the number of vertices.
 */
public final class Bench {
    /** Flink walks its graphs recursively. */
    private static final long STACK_BYTES = 1L << 30;

    private Bench() {}

    public static void main(String[] args) throws Exception {
        Thread thread = new Thread(null, Bench::serve, "bench", STACK_BYTES);
        thread.start();
        thread.join();
    }

    private static void serve() {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        ObjectMapper json = new ObjectMapper();
        BatchCompiler compiler = new BatchCompiler();
        try {
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                System.out.println(measure(compiler, json.readValue(line, Program.class)));
            }
        } catch (Exception error) {
            throw new IllegalStateException(error);
        }
    }

    private static List<Number> measure(BatchCompiler compiler, Program program) throws Exception {
        long start = System.nanoTime();
        compiler.compile(Collections.singletonList(program));
        if (program.compileError != null) {
            throw new IllegalArgumentException(program.compileError);
        }
        long compiled = System.nanoTime();
        int vertices = GraphOnly.run(loaderOf(program).loadClass(program.main));
        List<Number> answer = new ArrayList<>();
        Collections.addAll(answer, (compiled - start) / 1e6, (System.nanoTime() - compiled) / 1e6, vertices);
        return answer;
    }

    /** Without the conformance harness's hooks, which would slow Flink down. */
    private static ClassLoader loaderOf(Program program) {
        return new ClassLoader(Bench.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = program.classes.get(name);
                if (bytes == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
    }
}
