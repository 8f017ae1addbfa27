package joblens.probe;

import java.io.File;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.streaming.api.datastream.DataStreamSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Calls that are added to, or replaced in, a program's classes. Flink's own classes are never changed. */
public final class Hooks {
    private static final String OWNER = Type.getInternalName(Hooks.class);
    private static final String ENVIRONMENT = "Lorg/apache/flink/streaming/api/environment/\\w*Environment;";
    private static final String REPLACED =
            "java/lang/System\\.exit|org/apache/flink/streaming/api/environment/\\w+\\.getExecutionEnvironment";
    private static final String OUTSIDE = "java/lang/System\\.getenv|java/io/File\\.(exists|list)";

    private Hooks() {}

    /** Ends each constructor of a class with an outer field, so that the field can be read afterwards. */
    public static void created(Object inner) {
        ProgramRun.current().track(inner);
    }

    /** Follows each call that gives an environment. */
    public static void watch(StreamExecutionEnvironment environment) throws ReflectiveOperationException {
        ProgramRun.current().types.watch(environment);
    }

    /** Stands in for System.exit, which would end all other programs too. */
    public static void exit(int status) {
        throw new ProgramRun.Stop();
    }

    public static StreamExecutionEnvironment getExecutionEnvironment() {
        return getExecutionEnvironment(new Configuration());
    }

    public static StreamExecutionEnvironment getExecutionEnvironment(Configuration configuration) {
        return ProgramRun.current().environments.create(configuration);
    }

    /** Whatever address a job on the MiniCluster names, it reads the harness's own socket. */
    public static DataStreamSource<String> socketTextStream(
            StreamExecutionEnvironment environment, String host, int port) {
        return environment.socketTextStream("127.0.0.1", ProgramRun.current().socketPort);
    }

    public static String getenv(String name) {
        return getenv().get(name);
    }

    public static Map<String, String> getenv() {
        return Collections.unmodifiableMap(ProgramRun.current().outside.variables);
    }

    public static boolean exists(File file) {
        return Outside.INBOX.equals(file.getParent()) && ProgramRun.current().outside.inbox.contains(file.getName());
    }

    public static String[] list(File folder) {
        List<String> inbox = ProgramRun.current().outside.inbox;
        return Outside.INBOX.equals(folder.getPath()) ? inbox.toArray(new String[0]) : null;
    }

    static byte[] insertInto(byte[] classFile) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(classFile).accept(new Inserter(writer), 0);
        return writer.toByteArray();
    }

    private static final class Inserter extends ClassVisitor {
        private final boolean redirectsSockets = ProgramRun.current().socketPort > 0;
        private final boolean redirectsOutside = ProgramRun.current().program.otherwise != null;
        private boolean hasOuter;

        Inserter(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public FieldVisitor visitField(int access, String name, String type, String signature, Object value) {
            hasOuter |= name.startsWith("this$");
            return super.visitField(access, name, type, signature, value);
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
            boolean tracks = hasOuter && name.equals("<init>");
            return new MethodVisitor(api, super.visitMethod(access, name, type, signature, thrown)) {
                @Override
                public void visitInsn(int opcode) {
                    if (tracks && opcode == Opcodes.RETURN) {
                        super.visitVarInsn(Opcodes.ALOAD, 0);
                        super.visitMethodInsn(Opcodes.INVOKESTATIC, OWNER, "created", "(Ljava/lang/Object;)V", false);
                    }
                    super.visitInsn(opcode);
                }

                @Override
                public void visitMethodInsn(int opcode, String owner, String method, String descriptor, boolean itf) {
                    String called = owner + "." + method;
                    boolean replaced = called.matches(REPLACED)
                            || (redirectsSockets && method.equals("socketTextStream"))
                            || (redirectsOutside && called.matches(OUTSIDE));
                    if (replaced) {
                        String receiver = opcode == Opcodes.INVOKESTATIC ? "" : "L" + owner + ";";
                        String asStatic = "(" + receiver + descriptor.substring(1);
                        super.visitMethodInsn(Opcodes.INVOKESTATIC, OWNER, method, asStatic, false);
                    } else {
                        super.visitMethodInsn(opcode, owner, method, descriptor, itf);
                    }
                    if (Type.getReturnType(descriptor).getDescriptor().matches(ENVIRONMENT)) {
                        String takesOne = "(" + Type.getDescriptor(StreamExecutionEnvironment.class) + ")V";
                        super.visitInsn(Opcodes.DUP);
                        super.visitMethodInsn(Opcodes.INVOKESTATIC, OWNER, "watch", takesOne, false);
                    }
                }
            };
        }
    }
}
