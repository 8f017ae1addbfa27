import java.util.IdentityHashMap;
import java.util.Map;
import org.objectweb.asm.tree.ClassNode;

/** What Flink's own type extraction makes of a class. */
final class RecordTypes {
  private static final Map<ClassNode, Boolean> ANSWERS = new IdentityHashMap<>();

  private RecordTypes() {}

  /** False also where the class needs a jar that is not there. */
  static boolean isGeneric(ClassPath path, ClassNode type) {
    return ANSWERS.computeIfAbsent(type, key -> ask(path, ClassPath.binaryName(type.name)));
  }

  private static boolean ask(ClassPath path, String name) {
    try {
      Object information = path.loader.loadClass("org.apache.flink.api.java.typeutils.TypeExtractor")
                               .getMethod("getForClass", Class.class)
                               .invoke(null, path.loader.loadClass(name));
      return information.getClass().getSimpleName().equals("GenericTypeInfo");
    } catch (ReflectiveOperationException | LinkageError missingDependency) {
      return false;
    }
  }
}
