import java.io.DataInputStream;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.SavepointFormatType;
import org.apache.flink.core.memory.DataInputViewStreamWrapper;
import org.apache.flink.runtime.checkpoint.Checkpoints;
import org.apache.flink.runtime.checkpoint.OperatorState;
import org.apache.flink.runtime.checkpoint.OperatorSubtaskState;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.runtime.state.IncrementalRemoteKeyedStateHandle;
import org.apache.flink.runtime.state.KeyedBackendSerializationProxy;
import org.apache.flink.runtime.state.KeyedStateHandle;
import org.apache.flink.runtime.state.OperatorBackendSerializationProxy;
import org.apache.flink.runtime.state.OperatorStateHandle;
import org.apache.flink.runtime.state.StreamStateHandle;
import org.apache.flink.runtime.state.changelog.ChangelogStateBackendHandle;
import org.apache.flink.runtime.state.metainfo.StateMetaInfoSnapshot;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.JsonNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.ObjectMapper;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ObjectNode;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/**
 * For each argument, runs SampleJob on a MiniCluster, saves its state, and prints what Flink's own
 * readers find in that. An argument is JSON: {folder, format, settings, megabytes}.
 */
public final class SampleWriter {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final ClassLoader LOADER = SampleWriter.class.getClassLoader();
    private static volatile CountDownLatch ballastLeft;

    /** Keeps a mebibyte of noise for each of the first keys. */
    public static final class Ballast extends RichMapFunction<Long, Long> {
        @Override
        public Long map(Long n) throws Exception {
            if (ballastLeft.getCount() == 0) {
                Thread.sleep(1);
                return n;
            }
            byte[] noise = new byte[1 << 20];
            new Random(n).nextBytes(noise);
            getRuntimeContext().getState(new ValueStateDescriptor<>("ballast", byte[].class)).update(noise);
            ballastLeft.countDown();
            return n;
        }
    }

    public static void main(String[] args) {
        int status = 0;
        try {
            for (String argument : args) {
                Path saved = Paths.get(URI.create(save(JSON.readTree(argument))));
                ObjectNode answer = JSON.createObjectNode().put("folder", saved.toString());
                System.out.println(answer.set("operators", JSON.valueToTree(operatorsIn(saved))));
            }
        } catch (Throwable error) {
            error.printStackTrace();
            status = 1;
        }
        Runtime.getRuntime().halt(status);
    }

    static Configuration settingsOf(JsonNode request) {
        Configuration settings = new Configuration();
        request.get("settings").fields().forEachRemaining(one -> settings.setString(one.getKey(), one.getValue().asText()));
        return settings;
    }

    static MiniCluster startCluster(Configuration settings) throws Exception {
        MiniCluster cluster = new MiniCluster(new MiniClusterConfiguration.Builder()
                .setConfiguration(settings)
                .setCommonBindAddress("127.0.0.1")
                .setNumSlotsPerTaskManager(2)
                .build());
        cluster.start();
        return cluster;
    }

    private static String save(JsonNode request) throws Exception {
        Configuration settings = settingsOf(request);
        StreamExecutionEnvironment env = new StreamExecutionEnvironment(settings);
        SampleJob.build(env);
        ballastLeft = new CountDownLatch(request.path("megabytes").asInt());
        if (request.has("megabytes")) {
            env.fromSequence(0, Long.MAX_VALUE - 1).keyBy(n -> n).map(new Ballast()).uid("ballast");
        }
        try (MiniCluster cluster = startCluster(settings)) {
            JobID job = cluster.submitJob(env.getStreamGraph().getJobGraph()).get().getJobID();
            ballastLeft.await();
            // The first shows that all tasks run. By the second, records have reached them all.
            if (!request.has("megabytes")) {
                trigger(cluster, job, request);
                Thread.sleep(1000);
            }
            String saved = trigger(cluster, job, request);
            cluster.cancelJob(job).get();
            cluster.requestJobResult(job).get();
            return saved;
        }
    }

    private static String trigger(MiniCluster cluster, JobID job, JsonNode request) throws Exception {
        String format = request.get("format").asText();
        String folder = request.get("folder").asText();
        for (int attempt = 0; ; attempt++) {
            try {
                return format.equals("CHECKPOINT")
                        ? cluster.triggerCheckpoint(job).get()
                        : cluster.triggerSavepoint(job, folder, false, SavepointFormatType.valueOf(format)).get();
            } catch (ExecutionException notAllTasksRunYet) {
                if (attempt == 100) {
                    throw notAllTasksRunYet;
                }
                Thread.sleep(300);
            }
        }
    }

    private static Map<String, Object> operatorsIn(Path saved) throws Exception {
        Map<String, Object> operators = new TreeMap<>();
        try (DataInputStream in = new DataInputStream(Files.newInputStream(saved.resolve("_metadata")))) {
            for (OperatorState operator : Checkpoints.loadCheckpointMetadata(in, LOADER, saved.toUri().toString()).getOperatorStates()) {
                Map<String, String> states = new TreeMap<>();
                for (OperatorSubtaskState subtask : operator.getStates()) {
                    for (KeyedStateHandle handle : subtask.getManagedKeyedState()) {
                        listKeyed(handle, states);
                    }
                    for (OperatorStateHandle handle : subtask.getManagedOperatorState()) {
                        listOperatorStates(handle, states);
                    }
                }
                ObjectNode facts = JSON.createObjectNode()
                        .put("parallelism", operator.getParallelism())
                        .put("maxParallelism", operator.getMaxParallelism())
                        .put("hasState", operator.getCoordinatorState() != null
                                || operator.getStates().stream().anyMatch(OperatorSubtaskState::hasState));
                operators.put(operator.getOperatorID().toString(), facts.set("states", JSON.valueToTree(states)));
            }
        }
        return operators;
    }

    private static void listKeyed(KeyedStateHandle handle, Map<String, String> states) throws Exception {
        if (handle instanceof ChangelogStateBackendHandle) {
            for (KeyedStateHandle materialized : ((ChangelogStateBackendHandle) handle).getMaterializedStateHandles()) {
                listKeyed(materialized, states);
            }
            return;
        }
        StreamStateHandle header = handle instanceof IncrementalRemoteKeyedStateHandle
                ? metaStateOf(handle)
                : (StreamStateHandle) handle;
        try (InputStream in = header.openInputStream()) {
            KeyedBackendSerializationProxy<?> proxy = new KeyedBackendSerializationProxy<>(LOADER);
            proxy.read(new DataInputViewStreamWrapper(in));
            list(proxy.getStateMetaInfoSnapshots(), states);
        }
    }

    /** Its getter has another name in each of several releases. */
    private static StreamStateHandle metaStateOf(KeyedStateHandle handle) throws Exception {
        for (java.lang.reflect.Method method : handle.getClass().getMethods()) {
            if (method.getName().matches("getMeta(Data)?StateHandle")) {
                return (StreamStateHandle) method.invoke(handle);
            }
        }
        throw new NoSuchMethodException("getMetaDataStateHandle");
    }

    private static void listOperatorStates(OperatorStateHandle handle, Map<String, String> states) throws Exception {
        if (handle.getStateNameToPartitionOffsets().isEmpty()) {
            return;
        }
        try (InputStream in = handle.openInputStream()) {
            OperatorBackendSerializationProxy proxy = new OperatorBackendSerializationProxy(LOADER);
            proxy.read(new DataInputViewStreamWrapper(in));
            list(proxy.getOperatorStateMetaInfoSnapshots(), states);
            list(proxy.getBroadcastStateMetaInfoSnapshots(), states);
        }
    }

    /** Each state's kind, and the serializer of its values. */
    private static void list(Iterable<StateMetaInfoSnapshot> snapshots, Map<String, String> states) {
        for (StateMetaInfoSnapshot state : snapshots) {
            String kind = state.getOptionsImmutable().values().stream().findFirst().orElse("TIMERS");
            Object serializer = state.getTypeSerializerSnapshot("VALUE_SERIALIZER").restoreSerializer();
            states.put(state.getName(), kind + " " + serializer.getClass().getSimpleName());
        }
    }
}
