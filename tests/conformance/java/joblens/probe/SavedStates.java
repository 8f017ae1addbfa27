package joblens.probe;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.flink.api.common.typeutils.CompositeTypeSerializerSnapshot;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.core.memory.DataInputViewStreamWrapper;
import org.apache.flink.runtime.checkpoint.OperatorState;
import org.apache.flink.runtime.checkpoint.OperatorSubtaskState;
import org.apache.flink.runtime.state.KeyedBackendSerializationProxy;
import org.apache.flink.runtime.state.KeyedStateHandle;
import org.apache.flink.runtime.state.OperatorBackendSerializationProxy;
import org.apache.flink.runtime.state.OperatorStateHandle;
import org.apache.flink.runtime.state.StreamStateHandle;
import org.apache.flink.runtime.state.metainfo.StateMetaInfoSnapshot;

/** Lists an operator's states in a canonical savepoint, with Flink's own readers. */
final class SavedStates {
    private final SortedSet<String> lines = new TreeSet<>();
    private final ClassLoader loader;

    private SavedStates(ClassLoader loader) {
        this.loader = loader;
    }

    /** Each is "name | kind | serializer", and for keyed state also " | key | namespace". */
    static SortedSet<String> of(OperatorState operator, ClassLoader loader) throws IOException {
        SavedStates states = new SavedStates(loader);
        for (OperatorSubtaskState subtask : operator.getStates()) {
            for (KeyedStateHandle handle : subtask.getManagedKeyedState()) {
                states.readKeyed((StreamStateHandle) handle);
            }
            for (OperatorStateHandle handle : subtask.getManagedOperatorState()) {
                states.readOperator(handle);
            }
        }
        return states.lines;
    }

    private void readKeyed(StreamStateHandle handle) throws IOException {
        KeyedBackendSerializationProxy<?> header = new KeyedBackendSerializationProxy<>(loader);
        try (InputStream in = handle.openInputStream()) {
            header.read(new DataInputViewStreamWrapper(in));
        }
        for (StateMetaInfoSnapshot state : header.getStateMetaInfoSnapshots()) {
            String kind = state.getOption("KEYED_STATE_TYPE");
            if (kind == null) {
                add(state.getName(), "TIMERS", part(state, "VALUE"));
            } else {
                String key = describe(header.getKeySerializerSnapshot());
                add(state.getName(), kind, part(state, "VALUE"), key, part(state, "NAMESPACE"));
            }
        }
    }

    private void readOperator(OperatorStateHandle handle) throws IOException {
        OperatorBackendSerializationProxy header = new OperatorBackendSerializationProxy(loader);
        try (InputStream in = handle.openInputStream()) {
            header.read(new DataInputViewStreamWrapper(in));
        }
        for (StateMetaInfoSnapshot state : header.getOperatorStateMetaInfoSnapshots()) {
            add(state.getName(), state.getOption("OPERATOR_STATE_DISTRIBUTION_MODE"), part(state, "VALUE"));
        }
        for (StateMetaInfoSnapshot state : header.getBroadcastStateMetaInfoSnapshots()) {
            add(state.getName(), "BROADCAST", "MapSerializer<" + part(state, "KEY") + ", " + part(state, "VALUE") + ">");
        }
    }

    private void add(String... columns) {
        lines.add(String.join(" | ", columns));
    }

    private static String part(StateMetaInfoSnapshot state, String role) {
        return describe(state.getTypeSerializerSnapshot(role + "_SERIALIZER"));
    }

    private static String describe(TypeSerializerSnapshot<?> snapshot) {
        if (snapshot.getClass().getSimpleName().equals("TtlAwareSerializerSnapshot")) {
            return describe(wrappedBy(snapshot));
        }
        Class<?> type = snapshot.restoreSerializer().getClass();
        String name = type.getSimpleName();
        if (name.equals("Serializer")) {
            name = type.getEnclosingClass().getSimpleName() + name;
        }
        if (!(snapshot instanceof CompositeTypeSerializerSnapshot)) {
            return name;
        }
        List<String> parts = new ArrayList<>();
        for (TypeSerializerSnapshot<?> part :
                ((CompositeTypeSerializerSnapshot<?, ?>) snapshot).getNestedSerializerSnapshots()) {
            parts.add(describe(part));
        }
        if (name.equals("TtlSerializer")) {
            parts.remove(0); // The timestamp.
        }
        return parts.isEmpty() ? name : name + "<" + String.join(", ", parts) + ">";
    }

    /** Only 2.x has the class. */
    private static TypeSerializerSnapshot<?> wrappedBy(TypeSerializerSnapshot<?> wrapper) {
        try {
            return (TypeSerializerSnapshot<?>)
                    wrapper.getClass().getMethod("getOrinalTypeSerializerSnapshot").invoke(wrapper);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
