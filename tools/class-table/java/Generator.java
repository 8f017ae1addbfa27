import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Takes the tool's folder, the output folder and the moulds of the JDK's objects, whose classes the
 * table must have. Standard input has each release with its jars.
 */
public final class Generator {
  private static final Pattern JDK_CLASS = Pattern.compile("(java|sun|jdk)\\.[\\w.$]+");

  private Generator() {}

  public static void main(String[] args) throws Exception {
    Selection selection = new Selection(Path.of(args[0], "selection.txt"));
    List<String> classPaths = new BufferedReader(new InputStreamReader(System.in)).lines().toList();
    Samples samples = SampleCalls.run();
    for (String line : Files.readAllLines(Path.of(args[2]))) {
      JDK_CLASS.matcher(line.substring(line.indexOf(' ') + 1))
          .results()
          .forEach(match -> samples.listed(match.group()));
    }
    List<ClassPath> paths = new ArrayList<>();
    for (String release : classPaths) {
      String[] versionAndJars = release.split(" ", 2);
      ClassPath path = new ClassPath(versionAndJars[1]);
      for (String line : Files.readAllLines(Path.of(args[0], "declared.txt"))) {
        List<String> words = List.of(line.split(" "));
        if (words.get(0).matches("all|" + versionAndJars[0].charAt(0) + ".x"))
          path.declare(words.subList(1, words.size()));
      }
      paths.add(path);
    }
    // A class that one release refers to is looked for in all, or it would seem missing there.
    Set<String> referred = new TreeSet<>();
    Table table;
    int known;
    do {
      known = referred.size();
      table = new Table();
      for (int release = 0; release < paths.size(); release++)
        read(paths.get(release), release, selection, samples, table, referred);
    } while (referred.size() > known);
    Files.writeString(Path.of(args[1], "classes.txt"), table.text(classPaths.size()));
    Files.writeString(Path.of(args[1], "factories.txt"), samples.factories());
    // The samples' thread pools would keep the JVM alive.
    System.exit(0);
  }

  private static void read(
      ClassPath path, int release, Selection selection, Samples samples, Table table,
      Set<String> referred) {
    Deque<String> pending = new ArrayDeque<>(samples.classes());
    pending.addAll(path.declared);
    pending.addAll(referred);
    for (String name : path.names()) {
      if (isSelected(path, selection.levelOf(name), name))
        pending.add(name);
    }
    Set<String> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      String name = pending.pop();
      ClassNode type = path.find(name);
      if (type == null || !seen.add(name))
        continue;
      if (name.startsWith("org.apache.flink."))
        referred.add(name);
      List<String> facts = new ClassFacts(path, selection, type).list(samples);
      table.add(name, (type.access & Opcodes.ACC_PUBLIC) != 0, release, facts);
      for (String fact : facts)
        Table.REFERENCE.matcher(fact).results().forEach(match -> pending.add(match.group(1)));
      if (name.contains("$"))
        pending.add(name.substring(0, name.indexOf('$')));
    }
  }

  private static boolean isSelected(ClassPath path, Selection.Level level, String name) {
    // Character's nested classes list every script and block of Unicode.
    if (level == Selection.Level.NONE || name.matches(".*\\$\\d.*|java.lang.Character\\$.*"))
      return false;
    if (level == Selection.Level.FIELDS)
      return true;
    if (level == Selection.Level.TYPE && name.contains("$")
        && !name.matches(".*(Builder|Entry|Context|Parser|Factory|Mode|Semantic)"))
      return false;
    return (path.find(name).access & Opcodes.ACC_PUBLIC) != 0;
  }
}
