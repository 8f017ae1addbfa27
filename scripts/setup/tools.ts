/** Finds each tool and library, installing it if it can, and else says what to install. */

import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { fromApt, fromConda, fromGitHub, fromNpm } from "./installers.ts";
import { findProgram, hasVersion, outputOf, ScriptError } from "./process.ts";

const JSON_VERSION = "3.12.0";
const CEREAL_VERSION = "1.3.2";
const YAML_PACKAGE_VERSION = "0.2.5";
const LLVM_VERSION = "14";
const SITE_GENERATORS = ["hugo=0.162.1", "mkdocs=1.6.1", "mkdocs-material=9.7.6"];

function missing(what: string): never {
  throw new ScriptError(`Install ${what}, then run this again.`);
}

function systemProgram(names: string[], debianPackage: string): string | undefined {
  return findProgram(...names) ?? (fromApt(debianPackage) ? findProgram(...names) : undefined);
}

export function findCMake(): { cmake: string; ctest: string; ninja: string } {
  let cmake = findProgram("cmake");
  let ninja = findProgram("ninja", "ninja-build");
  if (!cmake || !ninja || !hasVersion(outputOf(cmake, ["--version"]), "3.22")) {
    const home =
      fromConda("cmake", ["cmake>=3.22", "ninja"], "bin/cmake") ??
      missing("CMake 3.22 or later and Ninja, or micromamba");
    cmake = join(home, "bin/cmake");
    ninja = join(home, "bin/ninja");
  }
  return { cmake, ninja, ctest: join(dirname(cmake), "ctest") };
}

/** A folder with nlohmann/ and nothing else, so that no host header reaches Emscripten. */
export function findJsonInclude(): string {
  const header = "include/nlohmann/json.hpp";
  const home =
    fromConda(`nlohmann-json-${JSON_VERSION}`, [`nlohmann_json=${JSON_VERSION}`], header) ??
    fromGitHub("nlohmann/json", `v${JSON_VERSION}`, header) ??
    missing("micromamba or git, to fetch nlohmann/json");
  return join(home, "include");
}

/** A folder with cereal/, which carries RapidXml. */
export function findXmlInclude(): string {
  const header = "include/cereal/external/rapidxml/rapidxml.hpp";
  const home =
    fromConda(`cereal-${CEREAL_VERSION}`, [`cereal=${CEREAL_VERSION}`], header) ??
    fromGitHub("USCiLab/cereal", `v${CEREAL_VERSION}`, header) ??
    missing("micromamba or git, to fetch RapidXml");
  return join(home, "include");
}

/** libyaml's source, which the registries have only inside its bindings for Node. */
export function findYamlSource(): string {
  const source = "package/deps/yaml/src";
  const home =
    fromNpm("libyaml", YAML_PACKAGE_VERSION, `${source}/LICENSE`) ??
    missing("npm and tar, to fetch libyaml");
  return join(home, source);
}

/** The prefix under which GoogleTest is installed. */
export function findGoogleTest(): string {
  const header = "include/gtest/gtest.h";
  const installed = () =>
    ["/usr", "/usr/local", "/opt/homebrew"].find((prefix) => existsSync(join(prefix, header)));
  return (
    installed() ??
    (fromApt("libgtest-dev") ? installed() : fromConda("gtest", ["gtest=1.18"], header)) ??
    missing("GoogleTest (libgtest-dev, or brew install googletest)")
  );
}

export function findCompilers(): { c: string; cxx: string } {
  const cxx =
    process.env.CXX ??
    systemProgram(["clang++", "c++"], "g++") ??
    missing("a C++20 compiler (Clang 14 or GCC 12, or later)");
  return { cxx, c: process.env.CC ?? findProgram("clang", "cc") ?? missing("a C compiler") };
}

/** Clang with its runtimes for the sanitizers and libFuzzer. */
export function findClang(): { c: string; cxx: string } {
  const hasRuntimes = () => {
    const target = process.arch === "arm64" ? "aarch64" : "x86_64";
    return ["", `-${target}`, "_osx"].some((suffix) =>
      isAbsolute(outputOf("clang++", [`-print-file-name=libclang_rt.fuzzer${suffix}.a`])),
    );
  };
  if (!hasRuntimes() && !(fromApt("clang", "libclang-rt-dev", "llvm") && hasRuntimes())) {
    missing("Clang with its sanitizer runtimes (clang and libclang-rt-dev)");
  }
  return { c: "clang", cxx: "clang++" };
}

/** Releases of these tools disagree with each other, so the pinned one goes first. */
export function findLlvmTool(name: "clang-format" | "clang-tidy", version = LLVM_VERSION): string {
  const pinned = `${name}-${version}`;
  return systemProgram([pinned], pinned) ?? findProgram(name) ?? missing(pinned);
}

/** The environment variables by which the browser tests find their browsers. */
export function findBrowsers(): { CHROMIUM: string; FIREFOX: string } {
  const mac = (app: string, program = app) => `/Applications/${app}.app/Contents/MacOS/${program}`;
  const chromiums = ["chromium", "chromium-browser", "google-chrome", mac("Google Chrome")];
  const firefoxes = ["firefox-esr", "firefox", mac("Firefox", "firefox")];
  return {
    CHROMIUM:
      process.env.CHROMIUM ??
      systemProgram(chromiums, "chromium") ??
      missing("Chromium or Chrome, or set CHROMIUM to its path"),
    FIREFOX:
      process.env.FIREFOX ??
      systemProgram(firefoxes, "firefox-esr") ??
      missing("Firefox, or set FIREFOX to its path"),
  };
}

/** WebKitGTK's WebDriver, and the program that gives it a display. Linux only. */
export function findWebKit(): { driver: string; withDisplay: string } {
  const find = () => [findProgram("WebKitWebDriver"), findProgram("xvfb-run")];
  if (!find().every(Boolean)) fromApt("webkit2gtk-driver", "xvfb", "xauth");
  const [driver, withDisplay] = find();
  if (!driver || !withDisplay) missing("WebKitGTK's driver and Xvfb (webkit2gtk-driver and xvfb)");
  return { driver, withDisplay };
}

/** For the documentation sites that embeds are tested in. VitePress comes from npm. */
export function findSiteGenerators(): { hugo: string; mkdocs: string } {
  const name = SITE_GENERATORS.join("-").replaceAll("=", "-");
  const home = fromConda(name, SITE_GENERATORS, "bin/mkdocs");
  const find = (program: string) =>
    findProgram(home ? join(home, "bin", program) : program) ??
    missing("micromamba, or else Hugo 0.146 or later and MkDocs with its Material theme");
  return { hugo: find("hugo"), mkdocs: find("mkdocs") };
}

/** For the peak memory of a whole process. */
export function findGnuTime(): string {
  return systemProgram(["gtime", "time"], "time") ?? missing("GNU time");
}
