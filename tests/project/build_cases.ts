/**
 * Builds whose module `job/` has Flink on its class path. Each release is that of the
 * flink-streaming-java which Maven 3.8 or Gradle 9 resolved for the module.
 */

type Files = Record<string, string>;
type BuildCase = [name: string, release: string, files: Files];

const tag = (name: string, ...parts: string[]) => `<${name}>${parts.join("")}</${name}>`;
const coordinates = (group: string, artifact: string, version?: string) =>
  tag("groupId", group) + tag("artifactId", artifact) + (version ? tag("version", version) : "");

export const pom = (artifact: string, ...parts: string[]) =>
  tag("project", tag("modelVersion", "4.0.0"), coordinates("demo", artifact, "1"), ...parts);
export const parent = (artifact: string, folder = "..") =>
  tag("parent", coordinates("demo", artifact, "1"), tag("relativePath", folder));
export const flink = (artifact: string, version?: string, ...parts: string[]) =>
  tag("dependency", coordinates("org.apache.flink", `flink-${artifact}`, version), ...parts);
export const module = (artifact: string, ...parts: string[]) =>
  tag("dependency", coordinates("demo", artifact, "1"), ...parts);
export const uses = (...all: string[]) => tag("dependencies", ...all);
export const streaming = (version?: string) => uses(flink("streaming-java", version));
export const property = (name: string, value: string) => tag("properties", tag(name, value));
export const profiles = (...all: [activation: string, body: string][]) =>
  tag(
    "profiles",
    ...all.map(([on, body], id) =>
      tag("profile", tag("id", `p${id}`), tag("activation", on), body),
    ),
  );
/** As `${name}`, which a template literal cannot hold plainly. */
export const ref = (name: string) => `$\{${name}}`;

const manages = (...all: string[]) => tag("dependencyManagement", uses(...all));
const imported = (artifact: string) => module(artifact, tag("type", "pom"), tag("scope", "import"));
const excluding = (artifact: string) =>
  tag("exclusions", tag("exclusion", coordinates("org.apache.flink", artifact)));
const POM = tag("packaging", "pom");
const BY_DEFAULT = tag("activeByDefault", "true");
const bom = (artifact: string, version: string) =>
  pom(artifact, POM, property("v", version), manages(flink("streaming-java", ref("v"))));

export const MAVEN: BuildCase[] = [
  [
    "comments, CDATA and a plugin's dependencies",
    "1.19",
    {
      "job/pom.xml": pom(
        "job",
        `<!-- ${streaming("1.15.2")} -->`,
        tag(
          "build",
          tag(
            "plugins",
            tag(
              "plugin",
              coordinates("org.apache.maven.plugins", "maven-clean-plugin", "3.2.0"),
              streaming("1.16.3"),
            ),
          ),
        ),
        streaming("<!-- 1.17.2 -->\n <![CDATA[1.19.3]]> "),
      ),
    },
  ],
  [
    "a default profile, and one that must be asked for",
    "1.20",
    {
      "job/pom.xml": pom(
        "job",
        property("v", "1.16.3"),
        profiles(["", property("v", "1.17.2")], [BY_DEFAULT, property("v", "1.20.1")]),
        streaming(ref("v")),
      ),
    },
  ],
  [
    "a profile for a property that is not set turns the default one off",
    "1.18",
    {
      "job/pom.xml": pom(
        "job",
        property("v", "1.18.1"),
        profiles(
          [BY_DEFAULT, property("v", "1.20.1")],
          [tag("property", tag("name", "!fast")), ""],
          [tag("property", tag("name", "old")), property("v", "1.15.2")],
        ),
        streaming(ref("v")),
      ),
    },
  ],
  [
    "a child's property in its parent's managed version",
    "1.19",
    {
      "base/pom.xml": bom("base", "1.17.2"),
      "job/pom.xml": pom("job", parent("base", "../base"), property("v", "1.19.3"), streaming()),
    },
  ],
  [
    "a version made of two properties",
    "1.18",
    {
      "job/pom.xml": pom(
        "job",
        tag("properties", tag("flink.version", "1.15.2"), tag("minor", "1.18"), tag("patch", "1")),
        streaming(`${ref("minor")}.${ref("patch")}`),
      ),
    },
  ],
  [
    "the first BOM, with its own properties",
    "1.17",
    {
      "a/pom.xml": bom("a", "1.20.1"),
      "b/pom.xml": bom("b", "1.17.2"),
      "job/pom.xml": pom(
        "job",
        property("v", "1.15.2"),
        manages(imported("b"), imported("a")),
        streaming(),
      ),
    },
  ],
  [
    "a managed version beats a BOM's",
    "1.18",
    {
      "a/pom.xml": bom("a", "1.20.1"),
      "job/pom.xml": pom(
        "job",
        manages(imported("a"), flink("streaming-java", "1.18.1")),
        streaming(),
      ),
    },
  ],
  [
    "the nearest of two libraries' versions",
    "1.17",
    {
      "deep/pom.xml": pom("deep", streaming("1.20.1")),
      "a/pom.xml": pom("a", uses(module("deep"))),
      "b/pom.xml": pom("b", streaming("1.17.2")),
      "job/pom.xml": pom("job", uses(module("a"), module("b"))),
    },
  ],
  [
    "an exclusion",
    "1.19",
    {
      "a/pom.xml": pom("a", streaming("1.16.3")),
      "b/pom.xml": pom("b", streaming("1.19.3")),
      "job/pom.xml": pom("job", uses(module("a", excluding("*")), module("b"))),
    },
  ],
  [
    "a managed version replaces a library's",
    "1.20",
    {
      "a/pom.xml": pom("a", streaming("1.16.3")),
      "job/pom.xml": pom("job", manages(flink("streaming-java", "1.20.1")), uses(module("a"))),
    },
  ],
  [
    "the last of a dependency that is declared twice, in brackets",
    "1.18",
    {
      "job/pom.xml": pom(
        "job",
        uses(flink("streaming-java", "1.20.1"), flink("streaming-java", "[1.18.1]")),
      ),
    },
  ],
  [
    "the first of a version that is managed twice",
    "1.20",
    {
      "job/pom.xml": pom(
        "job",
        manages(flink("streaming-java", "1.20.1"), flink("streaming-java", "1.18.1")),
        streaming(),
      ),
    },
  ],
  [
    "a property in maven.config",
    "1.18",
    {
      ".mvn/maven.config": "-Dv=1.17.2 -B\r\n--define v=1.18.1\r\n",
      "job/pom.xml": pom("job", property("v", "1.20.1"), streaming(ref("v"))),
    },
  ],
  [
    "a profile that maven.config asks for",
    "1.17",
    {
      "job/.mvn/maven.config": "-Pp1,!p2 -Dold",
      "job/pom.xml": pom(
        "job",
        profiles(
          [BY_DEFAULT, property("v", "1.20.1")],
          ["", property("v", "1.17.2")],
          [tag("property", tag("name", "old")), property("v", "1.15.2")],
        ),
        streaming(ref("v")),
      ),
    },
  ],
  [
    "a profile for a value in maven.config",
    "1.19",
    {
      ".mvn/maven.config": "-Dline=old",
      "job/pom.xml": pom(
        "job",
        property("v", "1.20.1"),
        profiles(
          [tag("property", tag("name", "line"), tag("value", "old")), property("v", "1.19.3")],
          [tag("property", tag("name", "line"), tag("value", "!old")), property("v", "1.17.2")],
        ),
        streaming(ref("v")),
      ),
    },
  ],
  [
    "a connector before Flink itself",
    "1.20",
    {
      "job/pom.xml": pom(
        "job",
        uses(
          flink("connector-kafka", "3.2.0-1.19", excluding("flink-streaming-java")),
          flink("streaming-java", "1.20.1"),
        ),
      ),
    },
  ],
];

const STREAMING = "org.apache.flink:flink-streaming-java";
const CATALOG = `
[versions] # flink = "1.15.2"
flink = "1.16.3"
next = { strictly = "1.20.1" }
[libraries]
old = "${STREAMING}:1.15.2"
flink_core = { group = "org.apache.flink", name = "flink-streaming-java", version = { ref = "next" } }
[bundles]
all = ["flink_core"]
`;

export const GRADLE: BuildCase[] = [
  [
    "comments, a test's dependency and an exclusion",
    "1.18",
    {
      "job/build.gradle": `dependencies {
        /* compileOnly '${STREAMING}:2.0.0'
         */ compileOnly('${STREAMING}:1.18.1') { // was '${STREAMING}:1.20.1'
          exclude group: 'org.apache.flink', module: 'flink-core'
        }
        testImplementation '${STREAMING}:1.19.3'
      }`,
    },
  ],
  [
    "a property, in map notation",
    "1.17",
    {
      "gradle.properties": "flinkVersion=1.15.2\nengine = 1.17.2\n",
      "job/build.gradle": `dependencies {
        compileOnly group: 'org.apache.flink',
          name: 'flink-streaming-java', version: engine
      }`,
    },
  ],
  [
    "a map in the root's ext, used for all subprojects",
    "1.19",
    {
      "build.gradle": `ext { versions = [kafka: '3.4.0',
          flink: '1.19.3'] }
        subprojects { apply plugin: 'java'
          dependencies { compileOnly "${STREAMING}:${ref("versions.flink")}" } }`,
      "job/build.gradle": "",
    },
  ],
  [
    "the default of a property that is not set",
    "1.16",
    {
      "job/build.gradle": `def v = project.findProperty('v') ?: '1.16.3'
        dependencies { implementation '${STREAMING}:' + v }`,
    },
  ],
  [
    "a catalog's bundle",
    "1.20",
    {
      "gradle/libs.versions.toml": CATALOG,
      "job/build.gradle": "dependencies { compileOnly libs.bundles.all }",
    },
  ],
  [
    "a catalog's version, in Kotlin",
    "1.16",
    {
      "gradle/libs.versions.toml": CATALOG,
      "job/build.gradle.kts": `plugins { java }
        val v: String = libs.versions.flink.get()
        dependencies { compileOnly("${STREAMING}:$v") }`,
    },
  ],
  [
    "the highest of the module's and a library's",
    "1.20",
    {
      "settings.gradle": "include 'job', 'lib', 'other'",
      "lib/build.gradle": `dependencies { api '${STREAMING}:1.20.1' }`,
      "other/build.gradle": `dependencies { api '${STREAMING}:2.0.0' }`,
      "job/build.gradle": `dependencies {
        implementation '${STREAMING}:1.17.2'; implementation project(':lib')
      }`,
    },
  ],
  [
    "only the scripts that are applied",
    "1.18",
    {
      "gradle.properties": "v 1.18.1",
      "gradle/flink.gradle": `dependencies { api "${STREAMING}:$v" }`,
      "gradle/legacy.gradle": "ext.v = '1.16.3'",
      "job/build-next.gradle": `dependencies { api '${STREAMING}:2.0.0' }`,
      "job/build.gradle": `apply from: "$rootDir/gradle/flink.gradle"`,
    },
  ],
  [
    "a variable as it is when it is used",
    "1.18",
    {
      "job/build.gradle": `def v = '1.18.1'
        dependencies { api "${STREAMING}:$v" }
        v = '1.20.1'`,
    },
  ],
  [
    "not another source set's",
    "1.18",
    {
      "job/build.gradle": `sourceSets { e2e }
        dependencies { api '${STREAMING}:1.18.1'; e2eImplementation '${STREAMING}:1.20.1' }`,
    },
  ],
  [
    "not what a library keeps to itself, nor what is excluded from it",
    "1.18",
    {
      "settings.gradle": "include 'job', 'a', 'b'",
      "a/build.gradle": `dependencies { compileOnly '${STREAMING}:1.20.1' }`,
      "b/build.gradle": `dependencies { api '${STREAMING}:1.19.3' }`,
      "job/build.gradle": `dependencies {
        api '${STREAMING}:1.18.1'; api project(':a')
        api(project(':b')) { exclude group: 'org.apache.flink' }
      }`,
    },
  ],
  [
    "a library by its accessor",
    "1.19",
    {
      "settings.gradle": `enableFeaturePreview 'TYPESAFE_PROJECT_ACCESSORS'
        rootProject.name = 'all'; include 'job', 'my-lib'`,
      "my-lib/build.gradle": `dependencies { api '${STREAMING}:1.19.3' }`,
      "job/build.gradle": "dependencies { implementation projects.myLib }",
    },
  ],
  [
    "a forced version",
    "1.17",
    {
      "job/build.gradle": `dependencies { implementation '${STREAMING}:1.20.1' }
        configurations.all { resolutionStrategy.force '${STREAMING}:1.17.2' }`,
    },
  ],
];
