package joblens.probe;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.runtime.io.network.partition.consumer.InputGate;
import org.apache.flink.runtime.jobgraph.IntermediateDataSetID;
import org.apache.flink.runtime.jobgraph.IntermediateResultPartitionID;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.JobVertex;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.runtime.taskexecutor.slot.TaskSlotTable;
import org.apache.flink.runtime.taskmanager.Task;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ArrayNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * Answers each input line by deploying an endless job on a MiniCluster, and asking the TaskManager
 * which slot each task is in, and which subtasks its input channels come from.
 */
public final class SubtaskProbe {
    private static final int SLOTS = 64;
    private static final int POLL_MILLIS = 20;

    private SubtaskProbe() {}

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream answers = new PrintStream(System.out, true, "UTF-8");
        ObjectMapper json = new ObjectMapper();
        BatchCompiler compiler = new BatchCompiler();
        int status = 0;
        try (MiniCluster cluster = onLoopback()) {
            cluster.start();
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                Program program = json.readValue(line, Program.class);
                compiler.compile(new ArrayList<>(Collections.singleton(program)));
                ObjectNode answer = json.createObjectNode();
                deploy(cluster, program, answer);
                answers.println(json.writeValueAsString(answer));
            }
        } catch (Exception error) {
            error.printStackTrace();
            status = 1;
        }
        Runtime.getRuntime().halt(status);
    }

    private static void deploy(MiniCluster cluster, Program program, ObjectNode answer) throws Exception {
        if (program.compileError != null) {
            throw new IllegalArgumentException(program.compileError);
        }
        ObjectNode built = answer.objectNode();
        ProgramRun main = new ProgramRun(program, built);
        main.runWithDeadline();
        JobGraph graph = main.jobGraph;
        if (graph == null) {
            throw new IllegalArgumentException("no job graph: " + built);
        }
        graph.setClasspaths(Collections.singletonList(writeClasses(program).toUri().toURL()));
        int expected = 0;
        Map<IntermediateDataSetID, String> producers = new HashMap<>();
        for (JobVertex vertex : graph.getVertices()) {
            expected += vertex.getParallelism();
            vertex.getProducedDataSets().forEach(set -> producers.put(set.getId(), vertex.getID().toString()));
        }
        JobID id = cluster.submitJob(graph).get().getJobID();
        ArrayNode rows = answer.putArray("tasks");
        for (Task task : awaitTasks(cluster, id, expected)) {
            describe(task, producers, rows.addObject());
        }
        cluster.cancelJob(id).get();
        cluster.requestJobResult(id).get();
    }

    private static Path writeClasses(Program program) throws Exception {
        Path folder = Files.createTempDirectory(Paths.get("").toAbsolutePath(), "job");
        for (Map.Entry<String, byte[]> entry : program.classes.entrySet()) {
            Files.write(folder.resolve(entry.getKey() + ".class"), entry.getValue());
        }
        return folder;
    }

    @SuppressWarnings("unchecked")
    private static List<Task> awaitTasks(MiniCluster cluster, JobID id, int expected) throws Exception {
        Object taskManager = ((List<?>) field(cluster, "taskManagers")).get(0);
        TaskSlotTable<Task> slots = (TaskSlotTable<Task>) field(taskManager, "taskSlotTable");
        while (!cluster.getJobStatus(id).get().isTerminalState()) {
            Thread.sleep(POLL_MILLIS);
            // The table belongs to the TaskManager's thread, which leaves it alone once all tasks run.
            if (runningTasks(cluster, id) == expected) {
                List<Task> tasks = new ArrayList<>();
                slots.getTasks(id).forEachRemaining(tasks::add);
                return tasks;
            }
        }
        throw new IllegalStateException(
                "the job ended", cluster.requestJobResult(id).get().getSerializedThrowable().orElse(null));
    }

    private static int runningTasks(MiniCluster cluster, JobID id) throws Exception {
        int[] running = {0};
        cluster.getExecutionGraph(id).get().getAllExecutionVertices().forEach(vertex -> {
            running[0] += vertex.getExecutionState().name().equals("RUNNING") ? 1 : 0;
        });
        return running[0];
    }

    private static void describe(Task task, Map<IntermediateDataSetID, String> producers, ObjectNode row)
            throws Exception {
        row.put("vertex", task.getJobVertexId().toString());
        row.put("index", task.getTaskInfo().getIndexOfThisSubtask());
        row.put("slot", task.getAllocationId().toString());
        ArrayNode inputs = row.putArray("inputs");
        for (InputGate gate : (InputGate[]) field(task, "inputGates")) {
            ObjectNode input = inputs.addObject();
            ArrayNode subtasks = input.putArray("subtasks");
            for (int channel = 0; channel < gate.getNumberOfInputChannels(); channel++) {
                IntermediateResultPartitionID partition =
                        gate.getChannel(channel).getPartitionId().getPartitionId();
                input.put("from", producers.get(partition.getIntermediateDataSetID()));
                subtasks.add(partition.getPartitionNumber());
            }
        }
    }

    private static Object field(Object owner, String name) throws ReflectiveOperationException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }

    private static MiniCluster onLoopback() {
        Configuration settings = new Configuration();
        String[] addresses = {
            "rest.address", "rest.bind-address", "jobmanager.bind-host", "taskmanager.host", "taskmanager.bind-host"
        };
        for (String key : addresses) {
            settings.setString(key, "127.0.0.1");
        }
        settings.setString("rest.bind-port", "0");
        settings.setString("heartbeat.timeout", "600000");
        // Small buffers, so that there are enough for every channel.
        settings.setString("taskmanager.memory.segment-size", "4kb");
        return new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(settings)
                .setCommonBindAddress("127.0.0.1")
                .setNumSlotsPerTaskManager(SLOTS)
                .build());
    }
}
