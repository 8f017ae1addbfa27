#include <gtest/gtest.h>

#include "project/detect.h"

namespace joblens::formats {
namespace {

using Files = std::initializer_list<std::pair<const char*, std::string>>;

constexpr const char* kJob = "class Job { StreamExecutionEnvironment env; }";

Sources sourcesOf(Files files) {
  Sources sources;
  for (const auto& [name, text] : files) sources.add(name, text);
  return sources;
}

// Under a Java file's name, as when it is pasted into the editor.
Detection detectPasted(const std::string& text) { return detect(sourcesOf({{"Job.java", text}})); }

std::string pom(const std::string& artifact, const std::string& body) {
  return "<project>" + body + "<artifactId>" + artifact + "</artifactId></project>";
}

std::string dependency(const std::string& artifact, const std::string& version) {
  return "<dependency><groupId>org.apache.flink</groupId><artifactId>" + artifact +
         "</artifactId><version>" + version + "</version></dependency>";
}

std::string dependencies(const std::string& all) {
  return "<dependencies>" + all + "</dependencies>";
}

std::string clientsPom(const std::string& artifact, const std::string& version) {
  return pom(artifact, dependencies(dependency("flink-clients", version)));
}

TEST(Detect, TakesSnippetsForJava) {
  for (const char* text : {
           "",
           "env.fromSequence(1, 2).print();",
           "import\na.B; class J { static\nvoid\nmain\n(\nString[] a) { log(\"a => b\"\n)\n; } }",
           "Given\n```json\n{\"a\": 1}\n```\n```sql\nSELECT a FROM t\n```\n```java\ns.map(f)\n```",
           "{\"a\": 1}\nstream.map(f).print();",
           "stream.map(x -> x)\n  .print()",
           "{ env.fromSequence(1, 2).print(); }",
           "Note: this is slow.\nWhy: no idea\n```java\nstream.map(f).print();\n```",
           "val env = StreamExecutionEnvironment.getExecutionEnvironment();\nenv.execute();",
           "String sql = \"\"\"\nCREATE TABLE t (a INT);\nSELECT a FROM t;\n\"\"\";",
           "DataStream<Long> a = env.fromSequence(1, 2);\nIn Scala:\nval a = s.map(_ + 1)",
           "class J { public static void main(String[] a) {} }\n"
           "/* {\"nodes\": [{\"pact\": \"Operator\", \"parallelism\": 1}]} */",
       }) {
    const Detection detection = detectPasted(text);
    EXPECT_EQ(detection.kind, InputKind::Java) << text;
    EXPECT_EQ(detection.javaFiles.size(), 1U) << text;
  }
}

TEST(Detect, NamesWhatItCannotRead) {
  const std::pair<std::string, std::string_view> samples[] = {
      {"object Job {\n  def main(args: Array[String]): Unit = {\n    env.execute();\n  }\n}",
       "Scala"},
      {"val counts = text.flatMap(_.split(\" \")).keyBy(_._1)", "Scala"},
      {"fun main() {\n  val env = StreamExecutionEnvironment.getExecutionEnvironment()\n}",
       "Kotlin"},
      {"from pyflink.datastream import StreamExecutionEnvironment\nenv.execute()", "Python"},
      {"create table t (a int) with ('connector' = 'x.y');\ninsert into u select a from t;", "SQL"},
      {"== Optimized Execution Plan ==\nCalc(select=[a])", "the result of a plain EXPLAIN"},
      {"apiVersion: flink.apache.org/v1beta1\nkind: FlinkDeployment\nspec:\n  image: flink",
       "YAML"},
      {"PK\x03\x04 META-INF", "a JAR"},
      {std::string("\0\0\0\0 java/lang/Object", 21), "a compiled class"},
      {std::string(8, '\0'), "a binary"},
      {"java.io.NotSerializableException: Job\n\tat Job.main(Job.java:9)", "a stack trace"},
      {R"({"name": "package"})", "JSON"},
  };
  for (const auto& [text, name] : samples) {
    const Detection detection = detectPasted(text);
    EXPECT_EQ(detection.kind, InputKind::Unsupported) << text;
    const std::string advice = Catalogue("en").render(detection.advice);
    EXPECT_TRUE(advice.starts_with("Job.java is " + std::string(name))) << advice;
  }
}

TEST(Detect, FindsADescriptionAndItsRelease) {
  for (const char* text : {"\xef\xbb\xbf// Mine.\n{ \"joblens\": 1, \"flink\": \"1.20\" }",
                           "See:\n```json\n{ \"flink\": 1.20, \"operators\": [] }\n```"}) {
    const Detection detection = detectPasted(text);
    EXPECT_EQ(detection.kind, InputKind::Description) << text;
    EXPECT_EQ(detection.flink, "1.20") << text;
  }
}

TEST(Detect, IgnoresAProjectsOtherFiles) {
  const Detection detection = detect(sourcesOf({{"plan.json", R"({"joblens": 1})"},
                                                {"src/Job.java", kJob},
                                                {"run.py", "from pyflink import DataStream"}}));
  EXPECT_EQ(detection.kind, InputKind::Java);
  EXPECT_EQ(detection.javaFiles, std::vector{FileId(1)});
}

TEST(Detect, SeesThatAScalaProjectsJavaHasNoJob) {
  const Detection detection = detect(sourcesOf(
      {{"Event.java", "public class Event {}"}, {"Job.scala", "val s: DataStream[Int] = make()"}}));
  EXPECT_EQ(detection.advice.code, "unsupported.scala");
}

TEST(BuildFiles, FollowPropertiesAndParents) {
  const std::string module = "<parent><artifactId>base</artifactId></parent>" +
                             dependencies(dependency("flink-connector-kafka", "3.0.1-1.17") +
                                          "<!--" + dependency("flink-clients", "1.15.0") + "-->" +
                                          dependency("flink-streaming-java", "${v}"));
  const Sources sources = sourcesOf(
      {{"base/pom.xml", pom("base", "<properties><v>${w}</v>\n<w>1.17.2</w></properties>")},
       {"app/pom.xml", pom("app", module)},
       {"a/pom.xml", clientsPom("unused", "2.0.0")},
       {"app/src/Job.java", kJob}});
  const Detection detection = detect(sources);
  EXPECT_EQ(detection.flink, "1.17.2");
  EXPECT_EQ(detection.flinkLocation.file, FileId(0));
  EXPECT_EQ(sources.line(detection.flinkLocation), 2U);
}

TEST(BuildFiles, GiveTheReleaseOfTheEntrysModule) {
  const Sources sources = sourcesOf({{"a/pom.xml", clientsPom("a", "1.20.0")},
                                     {"b/pom.xml", clientsPom("b", "1.20.1")},
                                     {"c/pom.xml", clientsPom("c", "2.0.0")},
                                     {"a/src/A.java", kJob},
                                     {"b/src/B.java", kJob},
                                     {"c/src/acme/C.java", kJob}});
  EXPECT_EQ(detect(sources).flink, "1.20.0");
  EXPECT_EQ(detect(sources).onOtherRelease, std::vector{FileId(5)});
  for (const char* main : {"C", "acme.C", "acme.C$Inner"}) {
    EXPECT_EQ(detect(sources, main).flink, "2.0.0") << main;
    EXPECT_TRUE(detect(sources, main).onOtherRelease.empty()) << main;
  }
}

TEST(BuildFiles, SurviveCircles) {
  const std::string body =
      "<parent><artifactId>app</artifactId></parent><properties><v>${v}</v></properties>" +
      dependencies(dependency("flink-clients", "${v}"));
  EXPECT_EQ(detect(sourcesOf({{"pom.xml", pom("app", body)}, {"Job.java", kJob}})).flink, "");
}

TEST(BuildFiles, ReadGradle) {
  const Files builds = {
      {"build.gradle", "ext { kafkaVersion = '3.4.0'\n flinkVersion = '1.18.1' }"},
      {"build.gradle",
       "// flinkVersion = '1.15.0'\nallprojects { dependencies { api "
       "'org.apache.flink:flink-clients:1.18.1' } }"},
      {"build.gradle.kts", "val flinkVersion by extra(\"1.18.1\")"},
      {"gradle.properties", "flink.version=1.18.1"},
      {"gradle/libs.versions.toml", "[versions]\nflink-kafka = \"3.2.0\"\nflink = \"1.18.1\""}};
  for (const auto& build : builds)
    EXPECT_EQ(detect(sourcesOf({build, {"app/Job.java", kJob}})).flink, "1.18.1") << build.second;
}

}  // namespace
}  // namespace joblens::formats
