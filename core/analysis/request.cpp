#include "analysis/request.h"

#include <algorithm>
#include <cmath>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/text.h"

namespace joblens::analysis {
namespace {

constexpr int kMostParallelism = 32768;

[[noreturn]] void rejectField(const Json& field, std::string_view expected) {
  throw BadInput{Message("request.bad-field", {{"field", field.key}, {"expected", expected}})};
}

std::string textField(Json& field) {
  if (field.kind != Json::Kind::String) rejectField(field, "string");
  return std::move(field.text);
}

std::string choiceField(Json& field, std::initializer_list<std::string_view> choices) {
  std::string text = textField(field);
  if (!isOneOf(text, choices))
    rejectField(field, join(std::vector<std::string>(choices.begin(), choices.end()), " | "));
  return text;
}

int integerField(const Json& field, int least, int most) {
  if (field.kind != Json::Kind::Number || field.number < least || field.number > most ||
      field.number != std::floor(field.number)) {
    rejectField(field, concat({std::to_string(least), "…", std::to_string(most)}));
  }
  return static_cast<int>(field.number);
}

std::vector<Json>& itemsField(Json& field, Json::Kind container, Json::Kind item,
                              std::string_view expected) {
  if (field.kind != container ||
      std::ranges::any_of(field.items, [&](const Json& next) { return next.kind != item; }))
    rejectField(field, expected);
  return field.items;
}

void readStrings(Json& field, StringMap& into) {
  for (Json& item :
       itemsField(field, Json::Kind::Object, Json::Kind::String, "Record<string, string>"))
    into[item.key] = std::move(item.text);
}

BinaryFile readBinary(std::string name, const Json& field, const HostReader& host) {
  constexpr double kMostBytes = 1e15;
  const Json* handle = field.find("handle");
  const Json* size = field.find("size");
  if (handle == nullptr || size == nullptr || size->number < 0 || size->number > kMostBytes)
    rejectField(field, "Uint8Array | { size: number, read(offset, into): void }");
  return {std::move(name), static_cast<uint64_t>(size->number),
          [host, handle = handle->text](uint64_t offset, std::span<char> into) {
            return host && host(handle, offset, into);
          }};
}

Message whyUnread(std::string_view cause) {
  if (cause == "too-large") return Message("skipped.too-large");
  if (cause == "binary") return Message("skipped.binary");
  if (cause == "encrypted") return Message("skipped.encrypted");
  return cause == "link" ? Message("skipped.link") : Message("skipped.unreadable");
}

void readFiles(Json& field, const HostReader& host, Request& request) {
  constexpr std::string_view kExpected = "{ name: string, text: string }[]";
  const auto isRead = [](const Json& file) { return file.find("unread") == nullptr; };
  enforce(limits::kFiles, static_cast<size_t>(std::ranges::count_if(field.items, isRead)));
  size_t bytes = 0;
  for (Json& file : itemsField(field, Json::Kind::Array, Json::Kind::Object, kExpected)) {
    const auto name = std::ranges::find(file.items, "name", &Json::key);
    const auto text = std::ranges::find(file.items, "text", &Json::key);
    if (name == file.items.end() || text == file.items.end()) rejectField(field, kExpected);
    if (const Json* binary = file.find("binary")) {
      request.binaries.push_back(readBinary(textField(*name), *binary, host));
      continue;
    }
    const size_t size = text->text.size();
    if (!isRead(file) && size == 0) {
      request.origins.push_back({textField(*name), {}, whyUnread(file.find("unread")->text)});
      continue;
    }
    const FileId added = request.sources.add(textField(*name), textField(*text));
    if (const Json* encoding = file.find("encoding")) {
      const Json* guessed = file.find("guessed");
      request.origins.push_back({.name = request.sources[added].name(),
                                 .file = added,
                                 .encoding = encoding->text,
                                 .isGuessed = guessed != nullptr && guessed->boolean});
    }
    enforce(limits::kFileBytes, size, {added});
    enforce(limits::kInputBytes, bytes += size);
  }
}

const Release* readRelease(Json& field) {
  const std::string version = textField(field);
  if (const Release* release = findRelease(version)) return release;
  throw BadInput{unknownRelease(version)};
}

Focus readFocus(const Json& field) {
  if (field.kind != Json::Kind::Object) rejectField(field, "{ job, edge?, function? }");
  const auto index = [&](std::string_view key) {
    const Json* given = field.find(key);
    return given != nullptr ? std::optional<size_t>(integerField(*given, 0, INT32_MAX))
                            : std::nullopt;
  };
  return {index("job").value_or(0), index("edge"), index("function")};
}

void readAcceptances(Json& field, Request& request) {
  constexpr std::string_view kExpected = "{ code: string, reason: string }[]";
  for (const Json& item : itemsField(field, Json::Kind::Array, Json::Kind::Object, kExpected)) {
    const auto text = [&](std::string_view key) {
      const Json* member = item.find(key);
      if (member != nullptr && member->kind != Json::Kind::String) rejectField(*member, "string");
      return member != nullptr ? member->text : "";
    };
    if (text("code").empty() || trim(text("reason")).empty()) rejectField(field, kExpected);
    request.acceptances.push_back({text("code"), text("reason"), text("operator"), text("state"),
                                   text("class"), text("file")});
  }
}

// Keys that this release does not know are ignored, so that a newer caller still gets an answer.
void readField(Json& field, const HostReader& host, Request& request) {
  const std::string_view key = field.key;
  Settings& settings = request.settings;
  if (key == "files") readFiles(field, host, request);
  if (key == "flink") request.release = readRelease(field);
  if (key == "java") request.java = integerField(field, 8, 99);
  if (key == "parallelism") settings.parallelism = integerField(field, 1, kMostParallelism);
  if (key == "main") request.main = textField(field);
  if (key == "set") readStrings(field, settings.configuration);
  if (key == "assume") readStrings(field, settings.answers);
  if (key == "focus") request.focus = readFocus(field);
  if (key == "job") request.job = integerField(field, 0, INT32_MAX);
  if (key == "format") request.format = textField(field);
  if (key == "cache") request.useCache = field.kind != Json::Kind::Boolean || field.boolean;
  if (key == "accept") readAcceptances(field, request);
  if (key == "sarifLevel") {
    const std::string level = choiceField(field, {"error", "warning", "note"});
    request.sarifLevel = level == "error"     ? Severity::Error
                         : level == "warning" ? Severity::Warning
                                              : Severity::Note;
  }
  if (key == "cleaner")
    settings.configuration["pipeline.closure-cleaner-level"] =
        choiceField(field, {"NONE", "TOP_LEVEL", "RECURSIVE"});
  if (key == "detail") {
    const std::string detail = choiceField(field, {"auto", "full", "none"});
    request.detail = detail == "auto"   ? Detail::Auto
                     : detail == "full" ? Detail::Full
                                        : Detail::None;
  }
  if (key == "args") {
    settings.arguments.emplace();
    for (Json& item : itemsField(field, Json::Kind::Array, Json::Kind::String, "string[]"))
      settings.arguments->push_back(std::move(item.text));
  }
}

}  // namespace

Message unknownRelease(std::string_view version) {
  std::vector<std::string> names;
  for (const Release& release : releases()) names.emplace_back(release.name);
  return Message("request.unknown-release",
                 {{"flink", shorten(version, 40)}, {"releases", join(names, ", ")}});
}

void readRequest(Json json, const HostReader& host, Request& request) {
  std::erase_if(json.items, [](const Json& field) { return field.kind == Json::Kind::Null; });
  // First, so that any error is in the user's language.
  for (Json& field : json.items) {
    if (field.key == "language") request.language = choiceField(field, {"en", "zh"});
  }
  if (json.find("files") == nullptr)
    rejectField({.key = "files"}, "{ name: string, text: string }[]");
  for (Json& field : json.items) readField(field, host, request);
}

}  // namespace joblens::analysis
