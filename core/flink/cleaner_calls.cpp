// Direct calls of the closure cleaner.
#include "flink/methods.h"

namespace joblens::flink {
namespace {

closure::Use directUse(const Step& step) {
  return {step[0], step.text, step.span(), step.call.spanOf(0)};
}

Value cleanDirectly(Step& step) {
  const closure::Level level = parseCleanerLevel(step.constant(1));
  step.session.inspector.clean(directUse(step), level, step.integer(2) != 0);
  return {};
}

Value ensureSerializable(Step& step) {
  step.session.inspector.ensureSerializable(directUse(step));
  return {};
}

Value cleanInEnvironment(Step& step) {
  step.clean(0);
  return step[0];
}

constexpr Method kCleanerMethods[] = {{"clean", cleanInEnvironment}};
constexpr MethodTable kCleanerTables[] = {{HandleKind::Environment, kCleanerMethods}};

constexpr StaticMethod kCleanerStatics[] = {
    {"api.java.ClosureCleaner", {"clean", cleanDirectly, "ClosureCleaner.clean"}},
    {"api.java.ClosureCleaner",
     {"ensureSerializable", ensureSerializable, "ClosureCleaner.ensureSerializable"}},
};

}  // namespace

const Area kCleanerArea{kCleanerTables, kCleanerStatics};

}  // namespace joblens::flink
