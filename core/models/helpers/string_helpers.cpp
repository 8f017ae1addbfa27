#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/value_methods.h"

// The helpers of Commons Lang, Guava and Flink, which take null for an empty string.
namespace joblens::library {
namespace {

bool isEmptyText(Invocation& in) { return in.known(in[0]).isNull() || in.text(in[0]).empty(); }

std::string_view trimmedText(Invocation& in) {
  return in.known(in[0]).isNull() ? "" : trim(in.text(in[0]));
}

bool isBlankText(Invocation& in) { return trimmedText(in).empty(); }

// Where one is null the answer is false, and where both are it is `ifBothNull`.
Value relateTexts(Invocation& in, std::string_view method, bool ifBothNull) {
  const int nulls = int{in.known(in[0]).isNull()} + int{in.known(in[1]).isNull()};
  return nulls == 0 ? in.send(in[0], method, {in[1]}) : Value::ofBoolean(nulls == 2 && ifBothNull);
}

constexpr Row kStringHelperMethods[] = {
    {"isEmpty isNullOrEmpty", [](Invocation& in) { return Value::ofBoolean(isEmptyText(in)); }},
    {"isBlank isNullOrWhitespaceOnly",
     [](Invocation& in) { return Value::ofBoolean(isBlankText(in)); }},
    {"isNotEmpty", [](Invocation& in) { return Value::ofBoolean(!isEmptyText(in)); }},
    {"isNotBlank", [](Invocation& in) { return Value::ofBoolean(!isBlankText(in)); }},
    {"defaultIfEmpty emptyToNull", [](Invocation& in) { return isEmptyText(in) ? in[1] : in[0]; }},
    {"defaultIfBlank", [](Invocation& in) { return isBlankText(in) ? in[1] : in[0]; }},
    {"defaultString nullToEmpty",
     [](Invocation& in) {
       if (!in.known(in[0]).isNull()) return in[0];
       return in.count() == 2 ? in[1] : in.string("");
     }},
    {"equals", [](Invocation& in) { return relateTexts(in, "equals", true); }},
    {"equalsIgnoreCase", [](Invocation& in) { return relateTexts(in, "equalsIgnoreCase", true); }},
    {"contains", [](Invocation& in) { return relateTexts(in, "contains", false); }},
    {"startsWith", [](Invocation& in) { return relateTexts(in, "startsWith", true); }},
    {"endsWith", [](Invocation& in) { return relateTexts(in, "endsWith", true); }},
    {"trim", [](Invocation& in) { return in[0].isNull() ? in[0] : in.send(in[0], "trim"); }},
    {"trimToEmpty", [](Invocation& in) { return in.string(trimmedText(in)); }},
    {"trimToNull",
     [](Invocation& in) { return isBlankText(in) ? Value() : in.string(trimmedText(in)); }},
    {"capitalize",
     [](Invocation& in) {
       if (isEmptyText(in)) return in[0];
       const std::string_view text = in.text(in[0]);
       return in.string(concat({toUpper(text.substr(0, 1)), text.substr(1)}));
     }},
    {"join",
     [](Invocation& in) {
       if (in.count() != 2) throw Declined{};
       return in.string(joinValues(in, elementsOf(in, in[0]), textOf(in, in[1])));
     }},
};

constexpr Table kStringHelperTables[] = {
    {"org.apache.commons.lang3.StringUtils org.apache.commons.lang.StringUtils "
     "org.apache.flink.util.StringUtils .common.base.Strings",
     kStringHelperMethods},
};

}  // namespace

const Area kStringHelperArea{kStringHelperTables};

}  // namespace joblens::library
