#include "ir/bodies.h"

#include <algorithm>

#include "base/diagnostics.h"
#include "ir/flow.h"

namespace joblens::ir {
namespace {

std::string nameFor(std::string_view method) {
  return std::string(method == jvm::kFieldInitializer ? jvm::kConstructor : method);
}

// Reads one method's instructions, with those of the lambdas inside it.
class FactFinder {
 public:
  FactFinder(Bodies& bodies, jvm::Classes& classes, ClassId type, jvm::ClassFacts& facts)
      : bodies_(bodies),
        classes_(classes),
        type_(type),
        facts_(facts),
        readsCode_(!classes[type].isDependency ||
                   std::ranges::any_of(classes.linked(type).fields,
                                       [&](FieldId field) { return isOuter(field); })) {}

  void add(const jvm::Method& method) {
    facts_.methods.push_back({.name = nameFor(method.name),
                              .parameterCount = method.parameters.size(),
                              .isStatic = method.isStatic,
                              .isPrivate = method.isPrivate,
                              .location = method.location});
    outerParameter_ = {};
    if (readsCode_ && bodies_.hasCode(&method)) read(bodies_.of(method));
  }

 private:
  // The access that each register holds the result of.
  using Reads = std::unordered_map<Register, size_t>;

  jvm::MethodFacts& method() { return facts_.methods.back(); }

  void read(const Code& code) {
    Reads reads;
    for (const Instruction& instruction : code.instructions) {
      const size_t next = method().accesses.size();
      std::visit([&](const auto& operation) { note(operation, instruction.location, reads); },
                 instruction.operation);
      reads.erase(instruction.result);
      const bool isRead =
          instruction.as<GetField>() != nullptr || instruction.as<GetStatic>() != nullptr;
      if (isRead && method().accesses.size() > next) reads[instruction.result] = next;
    }
  }

  bool isOuter(FieldId field) const {
    return field && classes_[field].role == jvm::FieldRole::Outer;
  }

  void noteUse(Operand object) {
    facts_.constructorUsesOuter |= outerParameter_ && object.source == outerParameter_;
  }

  // The value is read only to become the outer object of a new one.
  void notePassing(ClassId created, Operand value, const Reads& reads) {
    const auto outerOf = [&](ClassId type) {
      const std::vector<FieldId>& fields = classes_[type].fields;
      const auto found =
          std::ranges::find_if(fields, [&](FieldId field) { return isOuter(field); });
      return found != fields.end() ? *found : FieldId();
    };
    // An inner superclass may be handed the same outer object, and use it.
    const ClassId super = classes_[created].superclass;
    const auto read = reads.find(value.source);
    if (read != reads.end() && isOuter(method().accesses[read->second].field) &&
        !(super && outerOf(super)))
      method().accesses[read->second].passedTo = outerOf(created);
  }

  void access(const Member& member, bool isWrite, Location location) {
    if (!member.field) return;
    const jvm::Field& field = classes_[member.field];
    const jvm::Class& owner = classes_[field.owner];
    if (owner.origin == jvm::Origin::User && owner.kind != jvm::ClassKind::Lambda)
      method().accesses.push_back(
          {member.field, isWrite, false, location ? location : field.location});
  }

  void note(const GetField& get, Location location, const Reads& /*reads*/) {
    const jvm::Field* field = get.member.field ? &classes_[get.member.field] : nullptr;
    if (field != nullptr && field->role == jvm::FieldRole::Outer && field->owner == type_) {
      if (get.isParameter) {
        // The compiler's own code has no location, and only hands the object on.
        facts_.constructorUsesOuter |= static_cast<bool>(location);
      } else {
        facts_.outerRead = facts_.readsOuter ? std::min(facts_.outerRead, location) : location;
        facts_.readsOuter = true;
      }
    }
    noteUse(get.object);
    if (!get.isParameter) access(get.member, false, location);
  }
  void note(const GetStatic& get, Location location, const Reads& /*reads*/) {
    access(get.member, false, location);
  }
  void note(const PutField& put, Location location, const Reads& /*reads*/) {
    if (isOuter(put.member.field) && classes_[put.member.field].owner == type_)
      outerParameter_ = put.value.source;
    access(put.member, true, location);
  }
  void note(const PutStatic& put, Location location, const Reads& /*reads*/) {
    access(put.member, true, location);
  }

  void note(const Binary& binary, Location /*location*/, const Reads& reads) {
    if (binary.operation != BinaryOperator::Equal && binary.operation != BinaryOperator::NotEqual)
      return;
    for (const auto& [value, other] :
         {std::pair(binary.left, binary.right), std::pair(binary.right, binary.left)}) {
      const auto read = reads.find(value.source);
      if (read != reads.end() && !other.source && !other.constant)
        method().accesses[read->second].isNullCheck = true;
    }
  }

  void note(const Allocate& allocate, Location location, const Reads& reads) {
    const jvm::Class& created = classes_[allocate.type];
    if (created.origin != jvm::Origin::User) return;
    method().calls.push_back({allocate.type, std::string(jvm::kConstructor), location});
    if (created.kind == jvm::ClassKind::Lambda) return read(bodies_.of(*created.methods.front()));
    for (const Allocate::Hidden& hidden : allocate.hidden) {
      if (isOuter(hidden.field)) notePassing(allocate.type, hidden.value, reads);
    }
  }

  void note(const Invoke& invoke, Location location, const Reads& reads) {
    const MethodCall& call = *invoke.call;
    noteUse(call.receiver);
    // In bytecode, the outer object is a constructor's first argument.
    if (call.dispatch == Dispatch::Constructor && call.method != nullptr &&
        !call.method->descriptor.empty() && !call.arguments.empty())
      notePassing(call.owner, call.arguments.front(), reads);
    const bool isVague = !call.owner || classes_[call.owner].name == "java.lang.Object";
    if (call.dispatch == Dispatch::Constructor &&
        (isVague || classes_[call.owner].loader == nullptr))
      return;
    method().calls.push_back({isVague ? ClassId() : call.owner, nameFor(call.name), location});
  }

  void note(const auto& /*operation*/, Location /*location*/, const Reads& /*reads*/) {}

  Bodies& bodies_;
  jvm::Classes& classes_;
  ClassId type_;
  jvm::ClassFacts& facts_;
  // Following a library's calls would read most of it. Only the cleaner needs its code.
  bool readsCode_;
  // In bytecode, a constructor stores its outer object itself. This is where it has it.
  Register outerParameter_;
};

}  // namespace

const Code& Bodies::of(const jvm::Method& method) {
  if (const auto known = codes_.find(&method); known != codes_.end()) return known->second;
  Code code = dynamic_cast<FrontEnd&>(*classes_.linked(method.owner).loader).lower(method);
  if (const std::string fault = findFault(code); !fault.empty())
    throw InternalFault{fault, method.location};
  return codes_.emplace(&method, std::move(code)).first->second;
}

const jvm::ClassFacts& Bodies::factsOf(ClassId type) {
  if (const auto known = facts_.find(type); known != facts_.end()) return known->second;
  jvm::ClassFacts facts;
  if (type && classes_[type].loader != nullptr) {
    FactFinder finder(*this, classes_, type, facts);
    for (const jvm::Method* method : classes_.linked(type).methods) finder.add(*method);
  }
  return facts_.emplace(type, std::move(facts)).first->second;
}

}  // namespace joblens::ir
