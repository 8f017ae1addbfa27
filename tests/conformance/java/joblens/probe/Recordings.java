package joblens.probe;

import java.io.NotSerializableException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.flink.runtime.jobgraph.JobEdge;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.JobVertex;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ArrayNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.JsonNodeFactory;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ObjectNode;

/** Job graphs and exceptions as JSON that is the same in every run. */
final class Recordings {
    private Recordings() {}

    static ArrayNode vertices(JobGraph graph) {
        List<JobVertex> vertices = new ArrayList<>();
        graph.getVertices().forEach(vertices::add);
        vertices.sort(Comparator.comparing(vertex -> vertex.getID().toString()));
        Map<Object, Integer> slotGroups = new IdentityHashMap<>();
        ArrayNode rows = JsonNodeFactory.instance.arrayNode();
        for (JobVertex vertex : vertices) {
            slotGroups.putIfAbsent(vertex.getSlotSharingGroup(), slotGroups.size());
            describe(vertex, slotGroups.get(vertex.getSlotSharingGroup()), rows.addObject());
        }
        return rows;
    }

    private static void describe(JobVertex vertex, int slotGroup, ObjectNode row) {
        row.put("id", vertex.getID().toString());
        row.put("name", stable(vertex.getName()));
        row.put("parallelism", vertex.getParallelism());
        if (vertex.getMaxParallelism() > 0) {
            row.put("maxParallelism", vertex.getMaxParallelism());
        }
        row.put("slotGroupIndex", slotGroup);
        vertex.getOperatorIDs().stream()
                .map(pair -> pair.getGeneratedOperatorID().toString())
                .sorted()
                .forEach(row.putArray("operatorIds")::add);
        ArrayNode inputs = row.putArray("inputs");
        for (JobEdge edge : vertex.getInputs()) {
            inputs.addObject()
                    .put("from", edge.getSource().getProducer().getID().toString())
                    .put("partitioner", edge.getShipStrategyName());
        }
    }

    static ObjectNode failure(Throwable error) {
        ObjectNode failure = JsonNodeFactory.instance.objectNode();
        failure.put("exception", error.getClass().getName());
        failure.put("message", error.getMessage() == null ? "" : stable(error.getMessage()));
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof NotSerializableException && cause.getMessage() != null) {
                failure.put("notSerializable", stable(cause.getMessage()));
            }
        }
        return failure;
    }

    static void addUserFrame(ObjectNode failure, Throwable error, Set<String> userClasses) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            for (StackTraceElement frame : cause.getStackTrace()) {
                if (userClasses.contains(frame.getClassName())) {
                    failure.put("file", frame.getFileName()).put("line", frame.getLineNumber());
                    return;
                }
            }
        }
    }

    /** Drops identity hashes and the numbers in the names of lambda classes. */
    static String stable(String text) {
        return text.replaceAll("\\$\\$Lambda(\\$\\d+)?/(0x)?[0-9a-f]+", "\\$\\$Lambda")
                .replaceAll("@[0-9a-f]{1,8}\\b", "@HASH");
    }
}
