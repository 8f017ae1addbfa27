package joblens.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.runtime.jobgraph.OperatorID;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.JsonNodeFactory;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ObjectNode;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamGraphHasherV2;

/** Each operator's output and key type. A stream graph has only serializers, so they come from its transformations. */
final class OperatorTypes {
    /** Takes the place of an environment's list, which execute() clears. */
    private static final class RememberingList extends ArrayList<Transformation<?>> {
        final List<Transformation<?>> cleared = new ArrayList<>();

        @Override
        public void clear() {
            cleared.addAll(this);
            super.clear();
        }
    }

    private final List<RememberingList> lists = new ArrayList<>();

    @SuppressWarnings("unchecked")
    synchronized void watch(StreamExecutionEnvironment environment) throws ReflectiveOperationException {
        Field field = StreamExecutionEnvironment.class.getDeclaredField("transformations");
        field.setAccessible(true);
        if (environment != null && !(field.get(environment) instanceof RememberingList)) {
            RememberingList list = new RememberingList();
            list.addAll((List<Transformation<?>>) field.get(environment));
            field.set(environment, list);
            lists.add(list);
        }
    }

    /** By operator ID. Sinks and their parts have no entry. */
    synchronized ObjectNode of(StreamGraph graph) {
        Map<Integer, Transformation<?>> transformations = transformations();
        Map<String, ObjectNode> rows = new TreeMap<>();
        new StreamGraphHasherV2().traverseStreamGraphAndGenerateHashes(graph).forEach((node, hash) -> {
            Transformation<?> made = transformations.get(node);
            if (made != null && !made.getClass().getSimpleName().matches(".*(Sink|Feedback|Cache)Transformation")) {
                rows.put(new OperatorID(hash).toString(), describe(made));
            }
        });
        return JsonNodeFactory.instance.objectNode().setAll(rows);
    }

    private Map<Integer, Transformation<?>> transformations() {
        Deque<Transformation<?>> pending = new ArrayDeque<>();
        for (RememberingList list : lists) {
            pending.addAll(list);
            pending.addAll(list.cleared);
        }
        Map<Integer, Transformation<?>> byId = new HashMap<>();
        while (!pending.isEmpty()) {
            Transformation<?> next = pending.pop();
            if (byId.put(next.getId(), next) == null) {
                pending.addAll(next.getInputs());
            }
        }
        return byId;
    }

    private static ObjectNode describe(Transformation<?> transformation) {
        ObjectNode row = JsonNodeFactory.instance.objectNode();
        row.put("outputType", Recordings.stable(String.valueOf(transformation.getOutputType())));
        for (Method method : transformation.getClass().getMethods()) {
            if (method.getName().matches("getStateKeyType|getKeyTypeInfo")) {
                try {
                    Object key = method.invoke(transformation);
                    if (key != null) {
                        row.put("keyType", Recordings.stable(key.toString()));
                    }
                } catch (ReflectiveOperationException error) {
                    throw new IllegalStateException(error);
                }
            }
        }
        return row;
    }
}
