#include "frontend/java/source_loader.h"

#include "frontend/java/binding/binder.h"
#include "frontend/java/lowering/generated_code.h"
#include "frontend/java/lowering/lowerer.h"

namespace joblens::java {

void SourceLoader::requireWhole() const {
  if (exceeded_) throw LimitExceeded(*exceeded_);
}

auto SourceLoader::keepingLimit(const auto& work) {
  requireWhole();
  try {
    return work();
  } catch (const LimitExceeded& exceeded) {
    exceeded_ = exceeded;
    throw;
  }
}

void SourceLoader::loadMembers(ClassId id) {
  if (ClassInfo* info = declarations.infoOf(id))
    keepingLimit([&] { declarations.complete(*info); });
}

void SourceLoader::link(ClassId id) {
  if (ClassInfo* info = declarations.infoOf(id))
    keepingLimit([&] { Binder::ensureBound(declarations, *info); });
}

ir::Code SourceLoader::lower(const jvm::Method& method) {
  return keepingLimit([&] {
    if (const Closure* closure = declarations.closureOf(method.owner))
      return Lowerer::lowerClosure(declarations, *closure);
    const MethodInfo& info = *declarations.infoOf(method);
    if (info.node != nullptr) return Lowerer::lowerMethod(declarations, info);
    if (info.generated == Generated::StaticInitializer ||
        info.generated == Generated::FieldInitializer)
      return Lowerer::lowerInitializers(declarations, *info.owner, method.isStatic);
    if (info.generated == Generated::FieldValue)
      return Lowerer::lowerFieldValue(declarations, info);
    return writeGenerated(declarations, info);
  });
}

}  // namespace joblens::java
