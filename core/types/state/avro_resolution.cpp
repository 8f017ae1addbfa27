#include "types/state/avro_resolution.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/json/json.h"
#include "base/limits.h"
#include "base/text.h"

namespace joblens::types {
namespace {

// A reader's type, and the other types that it reads.
constexpr std::pair<std::string_view, std::string_view> kPromotions[] = {
    {"long", "int"},    {"float", "int"},    {"float", "long"},   {"double", "int"},
    {"double", "long"}, {"double", "float"}, {"string", "bytes"}, {"bytes", "string"},
};

std::string_view textAt(const Json& json, std::string_view key) {
  const Json* member = json.find(key);
  return member != nullptr ? std::string_view(member->text) : "";
}

std::span<const Json> itemsAt(const Json& json, std::string_view key) {
  const Json* member = json.find(key);
  return member != nullptr ? member->items : std::span<const Json>();
}

bool lists(const Json& json, std::string_view key, std::string_view text) {
  return std::ranges::count(itemsAt(json, key), text, &Json::text) > 0;
}

// One schema's text, with the types that it names.
class AvroSchema {
 public:
  explicit AvroSchema(std::string_view text) : root(parseJson(text)) { declare(root, ""); }

  // Follows a name to its definition.
  const Json& resolve(const Json& type) const {
    const auto found = references_.find(&type);
    return found != references_.end() ? *found->second : type;
  }
  const std::string& fullName(const Json& type) const { return fullNames_.at(&type); }

  const Json root;

 private:
  void declare(const Json& type, std::string space) {
    const auto qualify = [&](std::string_view name) {
      return contains(name, ".") || space.empty() ? std::string(name) : concat({space, ".", name});
    };
    if (type.kind == Json::Kind::String) {
      auto named = definitions_.find(qualify(type.text));
      if (named == definitions_.end()) named = definitions_.find(type.text);
      if (named != definitions_.end()) references_[&type] = named->second;
    }
    if (type.kind == Json::Kind::Array) {
      for (const Json& branch : type.items) declare(branch, space);
    }
    if (type.kind != Json::Kind::Object) return;
    if (type.find("namespace") != nullptr) space = textAt(type, "namespace");
    const std::string& name = fullNames_[&type] = qualify(textAt(type, "name"));
    if (type.find("name") != nullptr) {
      definitions_[name] = &type;
      space = contains(name, ".") ? name.substr(0, name.rfind('.')) : "";
    }
    for (const Json& field : itemsAt(type, "fields")) {
      if (const Json* held = field.find("type")) declare(*held, space);
    }
    for (const std::string_view key : {"items", "values"}) {
      if (const Json* held = type.find(key)) declare(*held, space);
    }
  }

  std::map<std::string, const Json*> definitions_;
  std::map<const Json*, const Json*> references_;
  std::map<const Json*, std::string> fullNames_;
};

std::string_view kindOf(const Json& type) {
  if (type.kind == Json::Kind::Array) return "union";
  return type.kind == Json::Kind::String ? std::string_view(type.text) : textAt(type, "type");
}

class AvroResolver {
 public:
  AvroResolver(std::string_view writer, std::string_view reader)
      : writer_(writer), reader_(reader) {}

  AvroResolution run() {
    const std::string name(afterLast(textAt(writer_.root, "name"), "."));
    if (reads(&writer_.root, &reader_.root, name.empty() ? "…" : name)) result_.conflict.clear();
    return result_;
  }

 private:
  bool reads(const Json* written, const Json* wanted, const std::string& path) {
    if (written == nullptr || wanted == nullptr) throw BadInput{};
    const DepthGuard guard(depth_, limits::kNesting, {});
    const Json& from = writer_.resolve(*written);
    const Json& to = reader_.resolve(*wanted);
    // A recursive type is taken to be readable while it is being checked.
    const auto [known, isNew] = answers_.try_emplace({&from, &to}, true);
    if (isNew) known->second = readsResolved(from, to, path);
    if (!known->second && result_.conflict.empty()) result_.conflict = path;
    return known->second;
  }

  bool readsResolved(const Json& from, const Json& to, const std::string& path) {
    const std::string_view kind = kindOf(to);
    if (kindOf(from) != kind || (kind == "union" && from.items.size() != to.items.size()))
      result_.isSame = false;
    if (kindOf(from) == "union") {
      return std::ranges::all_of(from.items,
                                 [&](const Json& branch) { return reads(&branch, &to, path); });
    }
    if (kind == "union") return readsInUnion(from, to, path);
    if (kindOf(from) != kind)
      return std::ranges::count(kPromotions, std::pair(kind, kindOf(from))) > 0;
    if (kind == "array") return reads(from.find("items"), to.find("items"), path + "[]");
    if (kind == "map") return reads(from.find("values"), to.find("values"), path + "[]");
    if (!isOneOf(kind, {"record", "error", "enum", "fixed"})) return true;
    if (from.kind != Json::Kind::Object || to.kind != Json::Kind::Object) throw BadInput{};
    if (!isSameName(from, to)) return false;
    if (kind == "enum") return readsSymbols(from, to);
    if (kind != "fixed") return readsFields(from, to, path);
    return from.find("size") != nullptr && to.find("size") != nullptr &&
           from.find("size")->number == to.find("size")->number;
  }

  // A branch that does not fit leaves no trace.
  bool readsInUnion(const Json& from, const Json& to, const std::string& path) {
    const AvroResolution before = result_;
    return std::ranges::any_of(to.items, [&](const Json& branch) {
      if (reads(&from, &branch, path)) return true;
      result_ = before;
      return false;
    });
  }

  bool isSameName(const Json& from, const Json& to) const {
    const std::string& name = writer_.fullName(from);
    return afterLast(name, ".") == afterLast(reader_.fullName(to), ".") ||
           lists(to, "aliases", name) || lists(to, "aliases", afterLast(name, "."));
  }

  static bool readsSymbols(const Json& from, const Json& to) {
    return to.find("default") != nullptr ||
           std::ranges::all_of(itemsAt(from, "symbols"), [&](const Json& symbol) {
             return lists(to, "symbols", symbol.text);
           });
  }

  bool readsFields(const Json& from, const Json& to, const std::string& path) {
    const std::span<const Json> written = itemsAt(from, "fields");
    const auto nameOf = [](const Json& field) { return textAt(field, "name"); };
    if (!std::ranges::equal(written, itemsAt(to, "fields"), {}, nameOf, nameOf))
      result_.keepsFields = result_.isSame = false;
    std::set<std::string_view> taken;
    for (const Json& field : itemsAt(to, "fields")) {
      const std::string place = concat({path, ".", textAt(field, "name")});
      const auto source = std::ranges::find_if(written, [&](const Json& each) {
        const std::string_view name = textAt(each, "name");
        return name == textAt(field, "name") || lists(field, "aliases", name);
      });
      if (source != written.end()) {
        taken.insert(textAt(*source, "name"));
        if (!reads(source->find("type"), field.find("type"), place)) return false;
      } else if (field.find("default") == nullptr) {
        result_.conflict = place;
        return false;
      }
    }
    for (const Json& field : written) {
      if (!taken.contains(textAt(field, "name")))
        result_.skipped.push_back(concat({path, ".", textAt(field, "name")}));
    }
    return true;
  }

  AvroSchema writer_;
  AvroSchema reader_;
  std::map<std::pair<const Json*, const Json*>, bool> answers_;
  AvroResolution result_{.isRead = true};
  size_t depth_ = 0;
};

}  // namespace

AvroResolution resolveAvro(std::string_view writer, std::string_view reader) {
  try {
    AvroResolution resolution = AvroResolver(writer, reader).run();
    resolution.isSame = resolution.isSame || writer == reader;
    return resolution;
  } catch (const BadInput&) {
    return {};
  } catch (const LimitExceeded&) {
    return {};
  }
}

}  // namespace joblens::types
