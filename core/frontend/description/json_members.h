#pragma once

#include <initializer_list>
#include <optional>
#include <span>

#include "base/diagnostics.h"
#include "base/json/json.h"

// Checked reading of a description's JSON. Whatever does not fit throws BadInput with its place
// and a suggestion.
namespace joblens::formats {

using Words = std::span<const std::string_view>;

// "Did you mean …?" if one of the words is close, else a list of them.
Message suggestionFor(std::string_view wrong, Words known);

// From the key to the end of the value.
Location memberLocation(const Json& member);
[[noreturn]] void refuseType(const Json& value, const Message& expected);
const std::string& asText(const Json& value);
bool asFlag(const Json& value);
int asInteger(const Json& value, int least, int most);
// Letter case, hyphens and underscores are forgiven.
size_t asChoice(const Json& value, Words words);
// An array's items, or any other value as the only one.
std::span<const Json> asList(const Json& value);
// The members of an object whose keys are the user's own.
std::span<const Json> asMap(const Json& value);

// An object with a fixed set of keys. A member that is null counts as left out.
class Members {
 public:
  Members(const Json& object, std::initializer_list<std::string_view> keys);

  const Json* find(std::string_view key) const;
  // `example` is a value to suggest.
  const Json& require(std::string_view key, std::string_view example) const;

  bool flag(std::string_view key, bool otherwise) const;
  std::string text(std::string_view key, std::string_view otherwise = {}) const;
  std::span<const Json> list(std::string_view key) const;
  std::span<const Json> map(std::string_view key) const;
  template <typename Enum>
  Enum choice(std::string_view key, Words words, Enum otherwise) const {
    const Json* member = find(key);
    return member != nullptr ? static_cast<Enum>(asChoice(*member, words)) : otherwise;
  }
  // Nowhere where the member is left out.
  Location locationOf(std::string_view key) const;
  // The text whose deletion removes the member, with a comma. Nowhere for the only member.
  Location removalOf(std::string_view key) const;

 private:
  const Json& object_;
};

}  // namespace joblens::formats
