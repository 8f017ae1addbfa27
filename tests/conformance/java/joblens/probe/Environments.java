package joblens.probe;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraphGenerator;

/** Flink's environments, as a freshly started client with the case's configuration gives them out. */
final class Environments {
    final List<StreamExecutionEnvironment> created = new ArrayList<>();
    private final Program program;

    Environments(Program program) {
        this.program = program;
    }

    void reset() throws IllegalAccessException {
        resetCounters(Transformation.class);
        resetCounters(StreamGraphGenerator.class);
        StreamExecutionEnvironment.setDefaultLocalParallelism(program.parallelism);
    }

    StreamExecutionEnvironment create(Configuration given) {
        Configuration merged = Configuration.fromMap(program.set);
        merged.addAll(given);
        StreamExecutionEnvironment environment = StreamExecutionEnvironment.getExecutionEnvironment(merged);
        created.add(environment);
        return environment;
    }

    static boolean hasOperators(StreamExecutionEnvironment environment) throws ReflectiveOperationException {
        Field transformations = StreamExecutionEnvironment.class.getDeclaredField("transformations");
        transformations.setAccessible(true);
        return !((List<?>) transformations.get(environment)).isEmpty();
    }

    /** Node numbers show in names and messages, and must not depend on the programs that ran before. */
    private static void resetCounters(Class<?> owner) throws IllegalAccessException {
        for (Field field : owner.getDeclaredFields()) {
            if (field.getName().matches("(?i).*id_?counter")) {
                field.setAccessible(true);
                if (field.getType() == AtomicInteger.class) {
                    ((AtomicInteger) field.get(null)).set(0);
                } else {
                    field.set(null, 0);
                }
            }
        }
    }
}
