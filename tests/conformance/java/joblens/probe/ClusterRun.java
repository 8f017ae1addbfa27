package joblens.probe;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.apache.flink.api.common.JobID;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.apache.flink.runtime.checkpoint.OperatorState;
import org.apache.flink.runtime.checkpoint.OperatorSubtaskState;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.runtime.jobgraph.SavepointRestoreSettings;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ArrayNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ObjectNode;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamGraphHasherV2;

/**
 * One job on the cluster. It must read one socket and print something for each line. A savepoint
 * follows each line, and since its barrier cannot overtake the line, all output is in by then.
 */
final class ClusterRun implements AutoCloseable {
    private static final class JobEnded extends Exception {}

    private static final int POLL_MILLIS = 20;
    private static final long DEADLINE_MILLIS = 180_000;

    private final MiniCluster cluster;
    private final ObjectNode answer;
    private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Path folder = Files.createTempDirectory(Paths.get("").toAbsolutePath(), "job");
    private JobID id;
    private CompletableFuture<JobResult> result;

    ClusterRun(MiniCluster cluster, ObjectNode answer) throws IOException {
        this.cluster = cluster;
        this.answer = answer;
        server.setSoTimeout(POLL_MILLIS);
        System.setOut(new PrintStream(printed, true));
    }

    void run(SavepointProbe.Request request) throws Exception {
        ObjectNode built = answer.objectNode();
        ProgramRun main = new ProgramRun(request.program, built);
        main.socketPort = server.getLocalPort();
        main.runWithDeadline();
        if (main.jobGraph == null) {
            answer.put("error", "no job graph: " + built);
            return;
        }
        submit(main.jobGraph, request);
        try (Socket input = await(this::accept)) {
            String savepoint = null;
            for (String line : request.lines) {
                savepoint = feed(input, line);
            }
            answer.put("savepoint", savepoint);
            if (request.listsStates) {
                listStates(savepoint);
            }
            if (request.listsOperators) {
                answer.set("plan", restPlan());
                listStateful(savepoint, main.streamGraph());
            }
            cluster.cancelJob(id).get();
            result.get();
        } catch (JobEnded ended) {
            answer.put("error", rootCause(result.get()));
        }
    }

    private void submit(JobGraph graph, SavepointProbe.Request request) throws Exception {
        request.program.writeClasses(folder);
        graph.setClasspaths(Collections.singletonList(folder.toUri().toURL()));
        if (request.restoreFrom != null) {
            graph.setSavepointRestoreSettings(SavepointRestoreSettings.forPath(request.restoreFrom, false));
        }
        id = cluster.submitJob(graph).get().getJobID();
        result = cluster.requestJobResult(id);
    }

    /** Notes what the job prints for the line, and returns the savepoint after it. */
    private String feed(Socket input, String line) throws Exception {
        printed.reset();
        input.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
        await(() -> printed.size() > 0 ? printed : null);
        String savepoint = await(this::takeSavepoint);
        ArrayNode lines = answer.putArray("printed");
        Arrays.stream(printed.toString().split("\\R"))
                .map(text -> text.replaceFirst("\\d+> ", "").replaceFirst("^(\\w+)[:>] ?", "$1 "))
                .sorted()
                .forEach(lines::add);
        return savepoint;
    }

    private Socket accept() throws IOException {
        try {
            return server.accept();
        } catch (SocketTimeoutException notYet) {
            return null;
        }
    }

    private String takeSavepoint() throws InterruptedException {
        try {
            return cluster.triggerSavepoint(id, folder.toUri().toString(), false, SavepointFormatType.CANONICAL)
                    .get();
        } catch (ExecutionException notAllTasksRunYet) {
            return null;
        }
    }

    private <T> T await(Callable<T> attempt) throws Exception {
        for (long end = System.currentTimeMillis() + DEADLINE_MILLIS; System.currentTimeMillis() < end; ) {
            T value = attempt.call();
            if (value != null) {
                return value;
            }
            if (result.isDone()) {
                throw new JobEnded();
            }
            Thread.sleep(POLL_MILLIS);
        }
        throw new IllegalStateException("the job neither answered nor failed");
    }

    /** What a user gets from the running job, without the job's random ID. */
    private JsonNode restPlan() throws Exception {
        URL url = cluster.getRestAddress().get().resolve("/jobs/" + id + "/plan").toURL();
        try (InputStream in = url.openConnection(Proxy.NO_PROXY).getInputStream()) {
            JsonNode plan = new ObjectMapper().readTree(in);
            ((ObjectNode) plan.get("plan")).put("jid", new JobID(0, 0).toString());
            return plan;
        }
    }

    private Collection<OperatorState> operatorsIn(String savepoint) throws IOException {
        Path metadata = Paths.get(URI.create(savepoint)).resolve("_metadata");
        try (DataInputStream in = new DataInputStream(Files.newInputStream(metadata))) {
            return Checkpoints.loadCheckpointMetadata(in, getClass().getClassLoader(), savepoint)
                    .getOperatorStates();
        }
    }

    private void listStates(String savepoint) throws IOException {
        Map<String, Set<String>> states = new TreeMap<>();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            for (OperatorState operator : operatorsIn(savepoint)) {
                states.put(operator.getOperatorID().toString(), SavedStates.of(operator, loader));
            }
        }
        states.values().removeIf(Set::isEmpty);
        answer.putPOJO("states", states);
    }

    /** The operators that Flink would refuse to drop in a restore, by ID. */
    private void listStateful(String savepoint, StreamGraph graph) throws IOException {
        Set<OperatorID> ids = new HashSet<>();
        for (OperatorState state : operatorsIn(savepoint)) {
            if (state.getCoordinatorState() != null
                    || state.getStates().stream().anyMatch(OperatorSubtaskState::hasState)) {
                ids.add(state.getOperatorID());
            }
        }
        ObjectNode stateful = answer.putObject("stateful");
        new TreeMap<>(new StreamGraphHasherV2().traverseStreamGraphAndGenerateHashes(graph)).forEach((node, hash) -> {
            if (ids.remove(new OperatorID(hash))) {
                String name = graph.getStreamNode(node).getOperatorName();
                stateful.put(new OperatorID(hash).toString(), Recordings.stable(name));
            }
        });
        ids.forEach(unowned -> stateful.put(unowned.toString(), "no operator"));
    }

    private static String rootCause(JobResult result) {
        Throwable error = result.getSerializedThrowable().get();
        while (error.getCause() != null) {
            error = error.getCause();
        }
        return error.toString()
                .replaceFirst("^(?:(\\S+: ))+", "$1")
                .replaceAll("(file:|Savepoint \\d+ @ )\\S+?(?=\\.?\\s)", "SAVEPOINT")
                .replaceAll("(?s)\\. If you want.*|\\R.*", "");
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
