import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The rules of selection.txt. */
final class Selection {
  enum Level { NONE, TYPE, MAKERS, API, FIELDS }

  private record Rule(Level level, Pattern packages, Pattern classes) {}

  private record MethodRule(Pattern classes, Pattern methods) {}

  private final List<MethodRule> methodRules = new ArrayList<>();
  private final List<Rule> rules = new ArrayList<>();
  private final Map<String, List<Rule>> rulesByPackage = new HashMap<>();

  Selection(Path file) throws IOException {
    for (String line : Files.readAllLines(file)) {
      if (line.isBlank() || line.startsWith("#"))
        continue;
      String[] words = line.split(" ");
      String packages = words[1].replace("F", "org.apache.flink");
      if (words[0].equals("method")) {
        methodRules.add(new MethodRule(Pattern.compile(packages + "\\.(" + words[2] + ")"),
            Pattern.compile(String.join("|", Arrays.copyOfRange(words, 3, words.length)))));
        continue;
      }
      String names =
          words.length == 2 ? ".*" : String.join("|", Arrays.copyOfRange(words, 2, words.length));
      Level level = Level.valueOf(words[0].toUpperCase(Locale.ROOT));
      rules.add(new Rule(level, Pattern.compile(packages), Pattern.compile(names)));
    }
  }

  Level levelOf(String className) {
    int dot = className.lastIndexOf('.');
    if (dot < 0 || className.contains("-"))
      return Level.NONE;
    Level level = Level.NONE;
    for (Rule rule : rulesByPackage.computeIfAbsent(className.substring(0, dot), this::rulesFor)) {
      String topLevel = className.substring(dot + 1).split("\\$")[0];
      if (rule.level.compareTo(level) > 0 && rule.classes.matcher(topLevel).matches())
        level = rule.level;
    }
    return level;
  }

  /** Whether a line names the method, whatever the level of its class. */
  boolean names(String className, String method) {
    return methodRules.stream().anyMatch(
        rule -> rule.methods.matcher(method).matches() && rule.classes.matcher(className).matches());
  }

  private List<Rule> rulesFor(String packageName) {
    return rules.stream().filter(rule -> rule.packages.matcher(packageName).matches()).toList();
  }
}
