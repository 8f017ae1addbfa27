#pragma once

#include "models/jdk/collections/contents.h"

// What the models of collections, maps, arrays and streams share.
namespace joblens::library {

// Reads a constructor's capacity or comparator. True if its argument is something to copy instead.
bool applySizeOrOrder(Invocation& in, Container& made);
// A copy of part of the receiver, of the class that the real view has. Changing it makes the
// receiver's contents unknown.
Value makeView(Invocation& in, std::string_view otherwise, Layout layout, const Values& items);
// Gives a copy the comparator of the sorted collection or map that it is made from.
void copyOrder(Invocation& in, Container& copy, Value original);
Value makeIterator(Invocation& in, Value collection);
// Sets the this$0 of a view or an iterator, if its class has one and no mould says otherwise.
void linkToOwner(Invocation& in, Value inner);
// An array of the class of `like`, or of objects where that is null.
Value makeArrayLike(Invocation& in, Value like, Values elements);
// Hands the items, `width` at a time, to the consumer that is the call's first argument. Where they
// are not known it is called once, with unknowns, as the body of a loop would be run.
Value visitEach(Invocation& in, size_t width, Values (*itemsOf)(Invocation& in));

}  // namespace joblens::library
