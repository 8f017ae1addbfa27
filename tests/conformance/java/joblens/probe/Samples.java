package joblens.probe;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import org.apache.flink.configuration.Configuration;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Arguments for calling a function outside a cluster. What they cannot do throws AbstractMethodError. */
final class Samples {
    private final Object[] values;
    private final ProgramLoader loader;
    private int subclasses;

    Samples(ProgramLoader loader, String text) {
        this.values = new Object[] {text, 1L, 1, 1.0, 1.0f, true, new ArrayList<>(), new Configuration()};
        this.loader = loader;
    }

    /** Null where there is no sample, as for the user's own record types. */
    Object of(Class<?> type) {
        if (type.isPrimitive()) {
            return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
        }
        for (Object value : values) {
            if (type.isInstance(value)) {
                return value;
            }
        }
        if (type.isInterface()) {
            return Proxy.newProxyInstance(loader, new Class<?>[] {type}, (self, method, args) -> {
                Class<?> returned = method.getReturnType();
                Object result = returned == Object.class ? null : of(returned);
                if (result == null && returned != void.class) {
                    throw new AbstractMethodError(method.getName());
                }
                return result;
            });
        }
        if (Modifier.isAbstract(type.getModifiers()) && !type.isArray()) {
            return allocate(emptySubclass(type));
        }
        return null;
    }

    private Class<?> emptySubclass(Class<?> type) {
        String name = "JoblensSample" + subclasses++;
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, name, null, Type.getInternalName(type), null);
        return loader.define(name, writer.toByteArray());
    }

    private static Object allocate(Class<?> type) {
        try {
            Class<?> unsafe = Class.forName("sun.misc.Unsafe");
            Field instance = unsafe.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            return unsafe.getMethod("allocateInstance", Class.class).invoke(instance.get(null), type);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }
}
