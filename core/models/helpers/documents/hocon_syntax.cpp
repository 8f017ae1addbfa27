#include "models/helpers/documents/hocon.h"

#include <algorithm>

#include "base/limits.h"
#include "models/jdk/files/properties.h"
#include "models/jdk/files/supplied_files.h"

namespace joblens::library {
namespace {

// What ends text without quotes.
constexpr std::string_view kReserved = "$\"{}[]:=,+#`^?!@*&\\ \t\r\n";

class HoconParser {
 public:
  HoconParser(Invocation& in, std::string_view text, const FileText& file = {})
      : in_(in), rest_(text), kind_(file.kind) {
    folder_ = file.path.substr(0, file.path.size() - baseName(file.path).size());
  }

  Datum document() {
    take("\ufeff");
    skipLines();
    Datum root = take("{") ? members("}") : members("");
    skipLines();
    if (!rest_.empty()) throw Declined{};
    return root;
  }

  HoconPath path() {
    HoconPath steps(1);
    for (size_t blanks = 0; !rest_.empty(); blanks = skipBlanks().size()) {
      const bool isQuoted = rest_.starts_with('"');
      const std::string piece = isQuoted ? quoted() : std::string(unquoted());
      if (piece.empty() && !isQuoted) break;
      steps.back().append(blanks, ' ');
      for (const char letter : piece) {
        if (letter == '.' && !isQuoted) {
          steps.emplace_back();
        } else {
          steps.back() += letter;
        }
      }
    }
    if (steps.back().empty()) throw Declined{};
    enforce(limits::kNesting, steps.size() + prefix_.size(), in_.location);
    return steps;
  }

 private:
  bool take(std::string_view token) {
    const bool isNext = rest_.starts_with(token);
    if (isNext) rest_.remove_prefix(token.size());
    return isNext;
  }

  std::string_view takeUpTo(size_t end) {
    const std::string_view taken = rest_.substr(0, end);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  // With a comment, but not the end of its line.
  std::string_view skipBlanks() {
    const std::string_view blanks = takeUpTo(rest_.find_first_not_of(" \t\r"));
    if (rest_.starts_with('#') || rest_.starts_with("//")) takeUpTo(rest_.find('\n'));
    return blanks;
  }

  void skipLines() {
    do skipBlanks();
    while (take("\n"));
  }

  std::string_view unquoted() {
    return takeUpTo(std::min(rest_.substr(0, rest_.find_first_of(kReserved)).find("//"),
                             rest_.find_first_of(kReserved)));
  }

  std::string quoted() {
    if (take(R"(""")")) {
      const size_t end = rest_.find(R"(""")");
      if (end == std::string_view::npos) throw Declined{};
      const std::string_view text =
          takeUpTo(std::min(rest_.size(), rest_.find_first_not_of('"', end)));
      return std::string(text.substr(0, text.size() - 3));
    }
    size_t end = 1;
    while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
    return readJsonDatum(in_, takeUpTo(end + 1)).text;
  }

  static Datum reference(const HoconPath& steps, bool isOptional) {
    Datum datum{.form = Datum::Form::Reference, .text = join(steps, "."), .isOptional = isOptional};
    for (const std::string& step : steps) datum.items.push_back({.key = step});
    return datum;
  }

  Datum members(std::string_view closer) {
    Datum map{Datum::Form::Map};
    for (skipLines(); closer.empty() ? !rest_.empty() : !take(closer); skipLines()) {
      in_.spend(1 + map.items.size() / 16);
      map = layOver(in_, take("include ") ? included() : member(), map, join(prefix_, "."));
      skipLines();
      take(",");
    }
    return map;
  }

  Datum member() {
    const HoconPath steps = path();
    prefix_.insert(prefix_.end(), steps.begin(), steps.end());
    skipLines();
    const bool appends = take("+=");
    if (!appends && !take("=") && !take(":") && !rest_.starts_with('{')) throw Declined{};
    skipLines();
    Datum given = value();
    if (appends) {
      given = {.form = Datum::Form::Concatenation,
               .items = {reference(prefix_, true), {.form = Datum::Form::List, .items = {given}}}};
    }
    prefix_.resize(prefix_.size() - steps.size());
    return nestUnder(steps, std::move(given));
  }

  Datum included() {
    const DepthGuard guard(in_.memory.depth, limits::kNesting, in_.location, 8);
    skipBlanks();
    const bool isRequired = take("required(");
    const bool isResource = take("classpath(");
    const bool isFile = take("file(");
    // References inside it would be relative to where it is included.
    if (!rest_.starts_with('"') || !prefix_.empty()) throw Declined{};
    std::string name = quoted();
    takeUpTo(rest_.find_first_not_of(") "));
    if (!contains(baseName(name), ".")) name += ".conf";
    if (!isResource && !isFile && !name.starts_with('/')) name.insert(0, folder_);
    const FileKind kind = isResource ? FileKind::Resource : kind_;
    const FileText file = findText(in_, name, isFile ? FileKind::Disk : kind);
    if (isRequired) requireText(in_, file);
    return readHocon(in_, file);
  }

  Datum elements() {
    Datum list{Datum::Form::List};
    for (skipLines(); !take("]"); skipLines()) {
      list.items.push_back(value());
      skipLines();
      take(",");
    }
    return list;
  }

  std::optional<Datum> piece() {
    if (take("{")) return members("}");
    if (take("[")) return elements();
    if (rest_.starts_with('"')) return textDatum(in_, quoted());
    if (take("${")) {
      const bool isOptional = take("?");
      const HoconPath steps = path();
      if (!take("}")) throw Declined{};
      return reference(steps, isOptional);
    }
    const std::string_view text = unquoted();
    if (text.empty()) return std::nullopt;
    Datum datum = textDatum(in_, text);
    if (text == "null") datum.scalar = {};
    if (isOneOf(text, {"true", "false"})) datum.scalar = Value::ofBoolean(text == "true");
    datum.scalar = readNumber(in_, text).value_or(datum.scalar);
    return datum;
  }

  Datum value() {
    const DepthGuard guard(in_.memory.depth, limits::kNesting, in_.location);
    Datum whole{Datum::Form::Concatenation};
    std::string_view blanks;
    for (std::optional<Datum> next = piece(); next; next = piece()) {
      if (!blanks.empty()) {
        whole.items.push_back(textDatum(in_, blanks));
        whole.items.back().isOptional = true;
      }
      whole.items.push_back(std::move(*next));
      blanks = skipBlanks();
    }
    if (whole.items.empty()) throw Declined{};
    if (whole.items.size() == 1) return std::move(whole.items[0]);
    const auto isScalar = [](const Datum& each) { return each.form == Datum::Form::Scalar; };
    return std::ranges::all_of(whole.items, isScalar) ? resolveReferences(in_, whole) : whole;
  }

  Invocation& in_;
  std::string_view rest_;
  FileKind kind_;
  std::string folder_;
  // The path of the value that is being read.
  HoconPath prefix_;
};

Datum readAsProperties(Invocation& in, const FileText& file) {
  const Value map = Container::create(in, "java.util.LinkedHashMap", Layout::Map, {});
  Container entries(in, map);
  loadProperties(in, entries, file);
  Datum root{Datum::Form::Map};
  for (const Datum& entry : datumOf(in, map).items) {
    const std::vector<std::string_view> steps = split(entry.key, '.');
    enforce(limits::kNesting, steps.size(), in.location);
    root = layOver(in, nestUnder(HoconPath(steps.begin(), steps.end()), entry), root);
  }
  return root;
}

}  // namespace

Datum readHocon(Invocation& in, const FileText& file) {
  if (!file.text && !file.path.empty()) {
    in.read(file.basis);
    return {.form = Datum::Form::Map, .gaps = assumeMissing(in, file.path)};
  }
  const std::string_view text = requireText(in, file);
  return file.path.ends_with(".properties") ? readAsProperties(in, file)
                                            : HoconParser(in, text, file).document();
}

HoconPath parseHoconPath(Invocation& in, std::string_view expression) {
  return HoconParser(in, trim(expression)).path();
}

Datum nestUnder(std::span<const std::string> path, Datum value) {
  for (size_t i = path.size(); i-- > 0;) {
    value.key = path[i];
    Datum map{Datum::Form::Map};
    map.items.push_back(std::move(value));
    value = std::move(map);
  }
  return value;
}

}  // namespace joblens::library
