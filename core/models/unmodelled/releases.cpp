#include <bit>

#include "base/text.h"
#include "models/library.h"
#include "models/unmodelled/signatures.h"

// What the chosen Flink release lacks of the API that a job uses.
namespace joblens::library {
namespace {

std::string releaseRange(ReleaseSet set) {
  const std::string_view first = releases()[std::countr_zero(set)].name;
  const std::string_view last = releases()[std::bit_width(set) - 1U].name;
  return first == last ? std::string(first) : concat({first, "–", last});
}

// Connectors have releases of their own, so the table shows only some of their methods.
bool comesWithFlink(std::string_view className) {
  return !className.starts_with("java.") && !contains(className, ".connector");
}

// False where the chosen release is not among them. Rehearsed code leaves no trace.
bool narrowReleases(jvm::Runtime& runtime, ReleaseSet having) {
  // A job that fits no release is read on the ones that fit its earlier calls.
  if ((runtime.fittingReleases & having) != 0 && !runtime.isRehearsing())
    runtime.fittingReleases &= having;
  return runtime.isRehearsing() || (having & runtime.release.bit) != 0;
}

// A class of the same name that the release has, and that came or went as this one went or came.
std::string_view movedTo(const jvm::Runtime& runtime, const jvm::Class& missing) {
  for (const std::string_view name : jvm::libraryClassesNamed(afterLast(missing.name, "."))) {
    const auto other = jvm::findLibraryClass(name, runtime.release);
    if (other && (other->releases & runtime.release.bit) != 0 &&
        (other->releases & missing.releases) == 0)
      return name;
  }
  return {};
}

}  // namespace

void Library::mention(jvm::ClassId type, Location location) {
  const jvm::Class& used = runtime_.classes[type];
  if (!used.name.starts_with("org.apache.flink.") || narrowReleases(runtime_, used.releases))
    return;
  Diagnostic warning{Severity::Warning,
                     Message("library.missing-class", {{"class", used.name},
                                                       {"release", runtime_.release.name},
                                                       {"releases", releaseRange(used.releases)}}),
                     {location}};
  if (const std::string_view moved = movedTo(runtime_, used); !moved.empty())
    warning.notes.push_back({Message("library.moved-class", {{"class", moved}}), location});
  runtime_.diagnostics.add(std::move(warning));
}

void mentionMethod(jvm::Runtime& runtime, const jvm::Call& call) {
  if (!call.owner || !call.site.location) return;
  const jvm::Class& owner = runtime.classes[call.owner];
  // A class that is missing altogether has had its warning.
  if (!comesWithFlink(owner.name) || (owner.releases & runtime.release.bit) == 0) return;
  ReleaseSet having = 0;
  for (const jvm::Method* method : runtime.classes.libraryMethods(call.owner, call.name)) {
    if (accepts(runtime, *method, call)) having |= method->releases;
  }
  if (having == 0 || narrowReleases(runtime, having)) return;
  runtime.diagnostics.add(
      Severity::Warning,
      Message("library.missing-method", {{"method", describeCall(runtime, call)},
                                         {"release", runtime.release.name},
                                         {"releases", releaseRange(having)}}),
      call.site.location);
}

}  // namespace joblens::library
