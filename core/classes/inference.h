#pragma once

// Works out the type arguments of one call. It is local: it sees the call's receiver, arguments and
// target, and never the calls around it. A variable that a vague type could decide stays Vague.
//
// "Declared" types are the method's, in its own and its class's type variables. All others are the
// caller's, so equal names never meet.

#include "classes/generics.h"

namespace joblens::jvm {

class Inference {
 public:
  // `receiver` gives the class's type variables their values. Where it has no type arguments and
  // `infersClass` is set, as for `new Box<>(…)`, they are inferred too.
  Inference(Classes& classes, ClassId owner, const Signature& signature, const Type& receiver,
            bool infersClass = false);

  // As in `Lists.<String>of()`.
  void state(std::span<const Type> typeArguments);
  // A value of type `given` is passed as `declared`.
  void pass(const Type& given, const Type& declared);
  // A value of type `declared` is used as `wanted`.
  void use(const Type& declared, const Type& wanted);
  void equate(const Type& given, const Type& declared);

  // With only the variables that can no longer change. It is what an argument may expect.
  Type settled(const Type& declared) const { return instantiate(declared, false); }
  // With the best that is known of each variable.
  Type solved(const Type& declared) const { return instantiate(declared, true); }
  // The same for the call's result, which is erased if an argument was raw.
  Type result(const Type& declared) const;

 private:
  struct Bounds {
    std::optional<Type> exact;
    std::vector<Type> lower;
    std::optional<Type> upper;
    bool isBlurred = false;
  };

  Bounds* boundsOf(const Type& declared);
  void blur(const Type& declared);
  Type valueOf(const Bounds& bounds, bool isFinal) const;
  Type instantiate(const Type& declared, bool isFinal) const;

  Classes& classes_;
  // The method's, then the class's.
  std::vector<TypeParameter> variables_;
  std::vector<Bounds> bounds_;
  bool hasRawReceiver_ = false;
  bool hasRawArgument_ = false;
};

}  // namespace joblens::jvm
