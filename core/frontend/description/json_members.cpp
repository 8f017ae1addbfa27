#include "frontend/description/json_members.h"

#include <algorithm>
#include <unordered_set>

#include "base/text.h"

namespace joblens::formats {
namespace {

constexpr size_t kLongestCompared = 48;
constexpr size_t kMostListed = 16;

std::string plainSpelling(std::string_view word) {
  std::string plain = toLower(word);
  std::erase_if(plain, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return plain;
}

// The fewer the better. One word may also be the other with more in it, as slotSharingGroup is.
std::optional<size_t> slipsBetween(std::string_view wrong, std::string_view word) {
  const size_t distance = editDistance(wrong, word);
  const size_t shorter = std::min(wrong.size(), word.size());
  const size_t longer = std::max(wrong.size(), word.size());
  const bool isLongerForm = shorter >= 4 && distance == longer - shorter;
  if (distance < longer && (distance <= 1 + longer / 4 || isLongerForm)) return distance;
  return {};
}

std::string quotedList(Words words) {
  std::string list;
  for (const std::string_view word : words.first(std::min(words.size(), kMostListed)))
    list += concat({list.empty() ? "\"" : ", \"", shorten(word, kLongestCompared), "\""});
  return words.size() > kMostListed ? list + ", …" : list;
}

}  // namespace

Message suggestionFor(std::string_view wrong, Words known) {
  if (known.empty()) return Message("description.hint.none");
  const std::string plain = plainSpelling(wrong.substr(0, kLongestCompared));
  std::optional<size_t> fewest;
  std::string_view best;
  for (const std::string_view word : known) {
    const auto slips = slipsBetween(plain, plainSpelling(word.substr(0, kLongestCompared)));
    if (!slips || (fewest && *fewest <= *slips)) continue;
    fewest = slips;
    best = word;
  }
  return fewest ? Message("description.hint.word", {{"word", best}})
                : Message("description.hint.list", {{"words", quotedList(known)}});
}

Location memberLocation(const Json& member) {
  return {member.location.file,
          member.keyLocation ? member.keyLocation.begin : member.location.begin,
          member.location.end};
}

void refuseType(const Json& value, const Message& expected) {
  const Message subject = value.keyLocation
                              ? Message("description.subject.key", {{"key", value.key}})
                              : Message("description.subject.item");
  throw BadInput{Message("description.wrong-type", {{"subject", subject}, {"expected", expected}}),
                 value.location};
}

const std::string& asText(const Json& value) {
  if (value.kind != Json::Kind::String) refuseType(value, Message("description.type.text"));
  return value.text;
}

bool asFlag(const Json& value) {
  if (value.kind != Json::Kind::Boolean) refuseType(value, Message("description.type.flag"));
  return value.boolean;
}

int asInteger(const Json& value, int least, int most) {
  if (value.kind != Json::Kind::Number || value.number < least || value.number > most ||
      value.number != static_cast<int>(value.number)) {
    refuseType(value, Message("description.type.integer", {{"least", least}, {"most", most}}));
  }
  return static_cast<int>(value.number);
}

size_t asChoice(const Json& value, Words words) {
  if (value.kind != Json::Kind::String)
    refuseType(value, Message("description.type.choice", {{"words", quotedList(words)}}));
  const auto found = std::ranges::find(words, plainSpelling(value.text), plainSpelling);
  if (found != words.end()) return static_cast<size_t>(found - words.begin());
  throw BadInput{Message("description.unknown-value", {{"key", value.key},
                                                       {"value", value.text},
                                                       {"hint", suggestionFor(value.text, words)}}),
                 value.location};
}

std::span<const Json> asList(const Json& value) {
  return value.kind == Json::Kind::Array ? std::span<const Json>(value.items)
                                         : std::span(&value, 1);
}

std::span<const Json> asMap(const Json& value) {
  if (value.kind != Json::Kind::Object) refuseType(value, Message("description.type.object"));
  std::unordered_set<std::string_view> seen;
  for (const Json& member : value.items) {
    if (!seen.insert(member.key).second)
      throw BadInput{Message("description.duplicate-key", {{"key", member.key}}),
                     member.keyLocation};
  }
  return value.items;
}

Members::Members(const Json& object, std::initializer_list<std::string_view> keys)
    : object_(object) {
  for (const Json& member : asMap(object)) {
    if (isOneOf(member.key, keys)) continue;
    const Message hint = suggestionFor(member.key, {keys.begin(), keys.size()});
    throw BadInput{Message("description.unknown-key", {{"key", member.key}, {"hint", hint}}),
                   member.keyLocation};
  }
}

const Json* Members::find(std::string_view key) const {
  const Json* member = object_.find(key);
  return member != nullptr && member->kind != Json::Kind::Null ? member : nullptr;
}

const Json& Members::require(std::string_view key, std::string_view example) const {
  if (const Json* member = find(key)) return *member;
  const Location brace{object_.location.file, object_.location.begin, object_.location.begin + 1};
  throw BadInput{Message("description.missing-key", {{"key", key}, {"example", example}}), brace};
}

bool Members::flag(std::string_view key, bool otherwise) const {
  const Json* member = find(key);
  return member != nullptr ? asFlag(*member) : otherwise;
}

std::string Members::text(std::string_view key, std::string_view otherwise) const {
  const Json* member = find(key);
  return member != nullptr ? asText(*member) : std::string(otherwise);
}

std::span<const Json> Members::list(std::string_view key) const {
  const Json* member = find(key);
  return member != nullptr ? asList(*member) : std::span<const Json>();
}

std::span<const Json> Members::map(std::string_view key) const {
  const Json* member = find(key);
  return member != nullptr ? asMap(*member) : std::span<const Json>();
}

Location Members::locationOf(std::string_view key) const {
  const Json* member = find(key);
  return member != nullptr ? memberLocation(*member) : Location();
}

Location Members::removalOf(std::string_view key) const {
  const Json* member = find(key);
  if (member == nullptr || object_.items.size() < 2) return {};
  const FileId file = member->location.file;
  return member == object_.items.data()
             ? Location{file, member->keyLocation.begin, member[1].keyLocation.begin}
             : Location{file, member[-1].location.end, member->location.end};
}

}  // namespace joblens::formats
