import java.lang.reflect.Field;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldNode;

/** What static fields hold, found by initialising their classes. */
final class StaticValues {
  private StaticValues() {}

  /** "=TEXT" for a constant or an option, ">CLASS" for an object of a subclass, else "". */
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
        return option(value);
      if (value instanceof Boolean || value instanceof String)
        return constant(value);
      boolean isDeclared = actual.getName().equals(Type.getType(field.desc).getClassName());
      return isDeclared || path.find(actual.getName()) == null ? "" : ">{" + actual.getName() + "}";
    } catch (ReflectiveOperationException | LinkageError missingDependency) {
      return "";
    }
  }

  /** Its key, its default and its older keys, with commas between. "?" is a default that is not shown. */
  private static String option(Object option) throws ReflectiveOperationException {
    Class<?> type = option.getClass();
    String text = constant(type.getMethod("key").invoke(option));
    Object standard = type.getMethod("defaultValue").invoke(option);
    if (standard instanceof Enum<?> constant)
      standard = constant.name();
    boolean isPlain = standard instanceof Boolean || standard instanceof Number || standard instanceof String;
    String shown = isPlain ? constant(standard) : "";
    text += "," + (standard == null ? "" : shown.isEmpty() ? "?" : shown.substring(1));
    for (Object older : (Iterable<?>) type.getMethod("fallbackKeys").invoke(option))
      text += "," + older.getClass().getMethod("getKey").invoke(older);
    return text.startsWith("=") ? text : "";
  }

  private static String constant(Object value) {
    String text = String.valueOf(value);
    return text.matches("[\\w.:/+-]{1,100}") ? "=" + text : "";
  }
}
