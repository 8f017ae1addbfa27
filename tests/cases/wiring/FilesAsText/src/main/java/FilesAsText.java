import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Collectors;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The ways to a file's text. The path is from the folder in which the recording was made. */
public class FilesAsText {
  static final String STEPS = "tests/cases/wiring/FilesAsText/conf/steps.properties";

  public static void main(String[] args) throws Exception {
    org.apache.flink.core.fs.Path path = new org.apache.flink.core.fs.Path(STEPS);
    List<String> lines = new ArrayList<>();
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(FileSystem.get(path.toUri()).open(path)))) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) lines.add(line);
    }
    Properties settings = new Properties();
    settings.load(path.getFileSystem().open(path));
    show(lines, settings.getProperty("second"), Files.readAllLines(Paths.get(STEPS)).size(), new File(STEPS).exists(),
        Files.readString(Path.of(STEPS)).length(), Files.lines(Path.of(STEPS)).collect(Collectors.joining("|")),
        new String(Files.readAllBytes(Paths.get(STEPS)), StandardCharsets.UTF_8).indexOf("tidy"));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
