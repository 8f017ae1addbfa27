#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/conversions.h"

// The helpers of Commons Lang, Guava and Flink, which take null for an empty string.
namespace joblens::library {
namespace {

bool isMissingText(Invocation& in) {
  if (in.known(in[0]).isNull()) return true;
  const bool ignoresSpace = contains(in.call.name, "Blank") || contains(in.call.name, "Whitespace");
  return ignoresSpace ? trim(in.text(in[0])).empty() : in.text(in[0]).empty();
}

constexpr Method kStringHelperMethods[] = {
    {"isEmpty isBlank isNullOrEmpty isNullOrWhitespaceOnly",
     [](Invocation& in) { return Value::ofBoolean(isMissingText(in)); }},
    {"isNotEmpty isNotBlank", [](Invocation& in) { return Value::ofBoolean(!isMissingText(in)); }},
    {"defaultIfBlank defaultIfEmpty emptyToNull",
     [](Invocation& in) { return isMissingText(in) ? in[1] : in[0]; }},
    {"defaultString nullToEmpty",
     [](Invocation& in) {
       if (!in.known(in[0]).isNull()) return in[0];
       return in.count() == 2 ? in[1] : in.string("");
     }},
    {"equals equalsIgnoreCase contains startsWith endsWith",
     [](Invocation& in) {
       if (!in.known(in[0]).isNull() && !in.known(in[1]).isNull())
         return in.send(in[0], in.call.name, {in[1]});
       return Value::ofBoolean(!in.named("contains") && in[0].kind == in.known(in[1]).kind);
     }},
    {"trim", [](Invocation& in) { return in[0].isNull() ? in[0] : in.send(in[0], "trim"); }},
    {"trimToNull trimToEmpty",
     [](Invocation& in) {
       const std::string_view text = in.known(in[0]).isNull() ? "" : trim(in.text(in[0]));
       return text.empty() && in.named("trimToNull") ? Value() : in.string(text);
     }},
    {"capitalize",
     [](Invocation& in) {
       if (isMissingText(in)) return in[0];
       const std::string_view text = in.text(in[0]);
       return in.string(concat({toUpper(text.substr(0, 1)), text.substr(1)}));
     }},
    {"join",
     [](Invocation& in) {
       if (in.count() != 2) throw Declined{};
       return in.string(joinValues(in, elementsOf(in, in[0]), textOf(in, in[1])));
     }},
};

constexpr Area kStringHelperAreas[] = {
    {"org.apache.commons.lang3.StringUtils org.apache.commons.lang.StringUtils "
     "org.apache.flink.util.StringUtils .common.base.Strings",
     kStringHelperMethods},
};

}  // namespace

std::span<const Area> stringHelperAreas() { return kStringHelperAreas; }

}  // namespace joblens::library
