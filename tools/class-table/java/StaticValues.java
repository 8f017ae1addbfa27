import java.lang.reflect.Field;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/** What static fields hold, found by initialising their classes. */
final class StaticValues {
  private StaticValues() {}

  /** "=TEXT" for a constant or an option's key, ">CLASS" for an object of a subclass, else "". */
  static String describe(ClassPath path, String owner, FieldNode field) {
    if (field.value != null)
      return constant(field.value);
    try {
      Field declared = Class.forName(owner, true, path.loader).getField(field.name);
      Object value = declared.get(null);
      if (value == null)
        return "";
      Class<?> actual = value.getClass();
      if (actual.getSimpleName().equals("ConfigOption"))
        return constant(actual.getMethod("key").invoke(value));
      if (value instanceof Boolean || value instanceof String)
        return constant(value);
      boolean isDeclared = actual.getName().equals(Type.getType(field.desc).getClassName());
      return isDeclared || path.find(actual.getName()) == null ? "" : ">{" + actual.getName() + "}";
    } catch (ReflectiveOperationException | LinkageError missingDependency) {
      return "";
    }
  }

  private static String constant(Object value) {
    String text = String.valueOf(value);
    return text.matches("[\\w.:/+-]{1,100}") ? "=" + text : "";
  }
}
