package joblens.probe;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import org.apache.flink.api.common.InvalidProgramException;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ArrayNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ObjectNode;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;

/** Runs one program's main method, and writes down a job graph or a failure for each execute(). */
final class ProgramRun {
    /** Ends a program from the inside. */
    static final class Stop extends Error {}

    private static final long DEADLINE_MILLIS = 300_000;
    private static volatile ProgramRun current;

    final Environments environments;
    final OperatorTypes types = new OperatorTypes();
    final Outside outside;
    final Program program;
    private final ProgramLoader loader;
    private final ObjectNode outcome;
    private final ArrayNode jobs;
    private final List<Object> innerObjects = new ArrayList<>();
    private final List<StreamGraph> accepted = new ArrayList<>();

    /** Where the job will really run: the port of its input, and afterwards the graph to submit. */
    int socketPort;
    JobGraph jobGraph;

    ProgramRun(Program program, ObjectNode outcome) {
        this(program, new Outside(), outcome);
    }

    ProgramRun(Program program, Outside outside, ObjectNode outcome) {
        this.environments = new Environments(program);
        this.outside = outside;
        this.program = program;
        this.loader = new ProgramLoader(program);
        this.outcome = outcome;
        this.jobs = outcome.putArray("jobs");
    }

    static ProgramRun current() {
        return current;
    }

    void runWithDeadline() throws InterruptedException {
        current = this;
        Properties properties = (Properties) System.getProperties().clone();
        outside.properties.forEach(System::setProperty);
        Thread thread = new Thread(this::runOrExplain, "main");
        thread.setContextClassLoader(loader);
        thread.setDaemon(true);
        thread.start();
        thread.join(DEADLINE_MILLIS);
        if (thread.isAlive()) {
            outcome.put("harnessError", "the program did not end");
        }
        System.setProperties(properties);
    }

    StreamGraph streamGraph() {
        return accepted.get(0);
    }

    synchronized void track(Object inner) {
        innerObjects.add(inner);
    }

    /** A failure in here has no line, since a cluster builds the job graph outside the user's stack. */
    void submit(StreamGraph graph) {
        ObjectNode job = jobs.addObject();
        try {
            jobGraph = graph.getJobGraph();
            job.set("vertices", Recordings.vertices(jobGraph));
            job.set("types", types.of(graph));
            Map<String, Integer> running = ParallelismOverrides.onCluster(graph, program);
            for (JsonNode vertex : job.get("vertices")) {
                Integer parallelism = running.get(vertex.get("id").asText());
                if (parallelism != null) {
                    ((ObjectNode) vertex).put("parallelism", parallelism);
                }
            }
            accepted.add(graph);
        } catch (RuntimeException error) {
            job.set("failure", Recordings.failure(error));
            throw new Stop();
        }
    }

    private void runOrExplain() {
        try {
            run();
        } catch (Exception | LinkageError error) {
            outcome.put("harnessError", error.toString());
        }
    }

    private void run() throws Exception {
        environments.reset();
        Method main = findMain();
        List<String> args = new ArrayList<>(program.args);
        args.addAll(outside.arguments);
        try {
            main.invoke(null, (Object) args.toArray(new String[0]));
        } catch (InvocationTargetException thrown) {
            recordUncaught(thrown.getCause());
        } catch (ExceptionInInitializerError thrown) {
            recordUncaught(thrown);
        }
        if (jobs.size() == 0) {
            submitUnexecuted();
        }
        nulledOuterFields().forEach(outcome.putArray("nulled")::add);
        if (program.callFunctions) {
            outcome.set("functions", new FunctionCalls(program, loader).callAll(accepted));
        }
        if (program.run && jobGraph != null) {
            Thread.currentThread().setContextClassLoader(ProgramRun.class.getClassLoader());
            outcome.put("atRunTime", RecordFlow.outcomeOf(jobGraph, program));
        }
    }

    /** No job really runs, so code that uses a job's results fails for reasons that are not Flink's. */
    private void recordUncaught(Throwable error) {
        if (!(error instanceof Stop) && (jobs.size() == 0 || isFromBuildingAJob(error))) {
            ObjectNode failure = Recordings.failure(error);
            Recordings.addUserFrame(failure, error, program.classes.keySet());
            jobs.addObject().set("failure", failure);
        }
    }

    private static boolean isFromBuildingAJob(Throwable error) {
        String stack = Arrays.toString(error.getStackTrace());
        boolean inApi = stack.contains("org.apache.flink.streaming.api.") || stack.contains("org.apache.flink.cep.");
        return error instanceof InvalidProgramException || (inApi && !stack.contains(".operators.collect."));
    }

    private void submitUnexecuted() throws ReflectiveOperationException {
        for (StreamExecutionEnvironment environment : environments.created) {
            if (Environments.hasOperators(environment)) {
                try {
                    submit(environment.getStreamGraph());
                } catch (RuntimeException | Stop error) {
                    recordUncaught(error);
                }
            }
        }
        if (jobs.size() == 0) {
            jobs.addObject().putArray("vertices");
        }
    }

    private Method findMain() throws ClassNotFoundException {
        List<Method> mains = new ArrayList<>();
        for (String name : program.classes.keySet()) {
            if (program.main != null && !("." + name.replace('$', '.')).endsWith("." + program.main)) {
                continue;
            }
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (method.toString().matches("public static .*\\.main\\(java\\.lang\\.String\\[\\]\\).*")) {
                    method.setAccessible(true);
                    mains.add(method);
                }
            }
        }
        if (mains.size() != 1) {
            throw new IllegalArgumentException("one main method is needed, or --main to choose it: " + mains);
        }
        return mains.get(0);
    }

    private synchronized Set<String> nulledOuterFields() throws IllegalAccessException {
        Set<String> nulled = new TreeSet<>();
        for (Object inner : innerObjects) {
            for (Field field : inner.getClass().getDeclaredFields()) {
                field.setAccessible(true);
                if (field.getName().startsWith("this$") && field.get(inner) == null) {
                    nulled.add(inner.getClass().getName() + "." + field.getName());
                }
            }
        }
        return nulled;
    }
}
