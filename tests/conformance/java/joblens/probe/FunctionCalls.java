package joblens.probe;

import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.flink.api.common.functions.Function;
import org.apache.flink.api.common.functions.RichFunction;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.ArrayNode;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.databind.node.JsonNodeFactory;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.util.InstantiationUtil;

/** Does what a task manager does: deserializes a function where main never ran, opens it and calls it. */
final class FunctionCalls {
    private static final String PER_RECORD = "(flatM|m)ap[12]?|filter|reduce|getKey|invoke|asyncInvoke|join|coGroup"
            + "|apply|process(Broadcast)?(Element[12]?)?|partition|createAccumulator|add";

    private final Program program;
    private final ProgramLoader original;
    private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Object> functions = new ArrayList<>();

    FunctionCalls(Program program, ProgramLoader original) {
        this.program = program;
        this.original = original;
    }

    ArrayNode callAll(List<StreamGraph> graphs) throws IOException, ReflectiveOperationException {
        for (StreamGraph graph : graphs) {
            for (StreamNode node : graph.getStreamNodes()) {
                collect(node);
            }
        }
        Set<String> sorted = new TreeSet<>();
        for (Object function : functions) {
            sorted.add(Recordings.stable(function.getClass().getName()) + " " + outcomeOf(function));
        }
        ArrayNode rows = JsonNodeFactory.instance.arrayNode();
        for (String row : sorted) {
            String[] parts = row.split(" ", 2);
            rows.addObject().put("class", parts[0]).put("outcome", parts[1]);
        }
        return rows;
    }

    /** Looks through Flink's operators and wrappers for the user's outermost functions. */
    private void collect(Object value) throws IllegalAccessException {
        if (value == null || !visited.add(value)) {
            return;
        }
        if (value.getClass().getClassLoader() == original && value instanceof Function) {
            functions.add(value);
        } else if (value instanceof Object[] || value instanceof List) {
            for (Object element : value instanceof List ? ((List<?>) value).toArray() : (Object[]) value) {
                collect(element);
            }
        }
        for (Class<?> type = value.getClass(); isFlinks(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    collect(field.get(value));
                }
            }
        }
    }

    /** Text is tried as a number and as a list, since either may be refused or take a shorter path. */
    private String outcomeOf(Object function) throws IOException, ReflectiveOperationException {
        String withNumber = outcomeOf(function, "1");
        String withList = outcomeOf(function, "b,a c");
        return withList.endsWith("NullPointerException") ? withList : withNumber;
    }

    private String outcomeOf(Object function, String text) throws IOException, ReflectiveOperationException {
        ProgramLoader fresh = new ProgramLoader(program);
        byte[] bytes = InstantiationUtil.serializeObject(function);
        Object copy;
        try {
            copy = InstantiationUtil.deserializeObject(bytes, fresh);
        } catch (IOException | RuntimeException error) {
            return "deserialize: " + error.getClass().getName();
        }
        try {
            return call(copy, new Samples(fresh, text)) ? "ok" : "not called";
        } catch (InvocationTargetException thrown) {
            Throwable error = thrown.getCause();
            return error instanceof AbstractMethodError ? "not called" : "call: " + error.getClass().getName();
        }
    }

    private static boolean call(Object function, Samples samples) throws ReflectiveOperationException {
        if (function instanceof RichFunction) {
            ((RichFunction) function).setRuntimeContext((RuntimeContext) samples.of(RuntimeContext.class));
            Method open = newestOpen();
            open.invoke(function, samples.of(open.getParameterTypes()[0]));
        }
        Method[] methods = function.getClass().getMethods();
        Arrays.sort(methods, Comparator.comparing(Method::toString));
        boolean called = false;
        for (Method method : methods) {
            if (method.getName().matches(PER_RECORD) && !method.isBridge() && !isFlinks(method.getDeclaringClass())) {
                Object[] arguments = Arrays.stream(parameterTypes(function, method)).map(samples::of).toArray();
                if (Arrays.asList(arguments).contains(null)) {
                    return false;
                }
                method.setAccessible(true);
                method.invoke(function, arguments);
                called = true;
            }
        }
        return called;
    }

    /** Where a release has both, open(OpenContext) is the one that Flink calls. */
    private static Method newestOpen() {
        return Arrays.stream(RichFunction.class.getMethods())
                .filter(method -> method.getName().equals("open"))
                .max(Comparator.comparing(method -> method.getParameterTypes()[0].isInterface()))
                .get();
    }

    /** A lambda's method takes Object, but casts to the types that its serialized form names. */
    private static Class<?>[] parameterTypes(Object function, Method method) throws ReflectiveOperationException {
        if (!function.getClass().isSynthetic()) {
            return method.getParameterTypes();
        }
        Method writeReplace = function.getClass().getDeclaredMethod("writeReplace");
        writeReplace.setAccessible(true);
        String descriptor = ((SerializedLambda) writeReplace.invoke(function)).getInstantiatedMethodType();
        return MethodType.fromMethodDescriptorString(descriptor, function.getClass().getClassLoader())
                .parameterArray();
    }

    private static boolean isFlinks(Class<?> type) {
        return type != null && type.getName().startsWith("org.apache.flink.");
    }
}
