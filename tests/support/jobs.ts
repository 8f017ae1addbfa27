/** A class whose main has an environment `env`. The body starts on line 4. */
export function job(body: string, members = ""): string {
  return `public class Job {
public static void main(String[] args) throws Exception {
StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
${body}
env.execute();
}
${members}
}`;
}
