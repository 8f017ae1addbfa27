#include "models/jdk/files/supplied_files.h"

#include <algorithm>
#include <utility>

#include "base/diagnostics.h"
#include "base/text.h"

namespace joblens::library {
namespace {

constexpr std::string_view kFileQuestion = "file:";

}  // namespace

Basis assumeMissing(Invocation& in, std::string_view path) {
  const Sources& sources = in.runtime.sources;
  std::vector<std::string> namesakes;
  in.spend(sources.size() / 16);
  for (size_t i = 0; i < sources.size(); ++i) {
    const std::string& name = sources[FileId(i)].name();
    if (baseName(name) == baseName(path)) namesakes.push_back(name);
  }
  Message message = namesakes.empty() ? Message("library.assume-file", {{"path", path}})
                                      : Message("library.assume-which-file", {{"path", path}});
  Assumption question{.id = concat({kFileQuestion, path}),
                      .kind = AssumptionKind::Input,
                      .message = std::move(message),
                      .location = in.location,
                      .assumed = "unknown"};
  question.choices = std::move(namesakes);
  return in.runtime.assumptions.add(std::move(question));
}

FileId findSupplied(Invocation& in, std::string_view path) {
  const std::string id = concat({kFileQuestion, path});
  const std::string* answer = in.runtime.assumptions.answer(id);
  if (answer == nullptr) return {};
  const Sources& sources = in.runtime.sources;
  FileId found;
  for (size_t i = 0; i < sources.size(); ++i) {
    const std::string& name = sources[FileId(i)].name();
    if (name == *answer || (!found && name.ends_with("/" + *answer))) found = FileId(i);
  }
  if (!found)
    throw BadInput{Message("library.no-such-file", {{"id", id}, {"answer", *answer}}), in.location};
  assumeMissing(in, path);
  return found;
}

bool isSupplied(const Settings& settings, std::string_view name) {
  return std::ranges::any_of(settings.answers, [&](const auto& answer) {
    return answer.first.starts_with(kFileQuestion) && answer.second == name;
  });
}

}  // namespace joblens::library
