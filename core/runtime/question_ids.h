#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "base/settings.h"
#include "base/source.h"

namespace joblens {

// A front end's names for the questions at places in its code. A name stays the same under edits
// elsewhere, and no other question takes it over.
class QuestionNamer {
 public:
  QuestionNamer() = default;
  QuestionNamer(const QuestionNamer&) = delete;
  QuestionNamer& operator=(const QuestionNamer&) = delete;
  virtual ~QuestionNamer() = default;

  // Such as "branch:Job.main:verbose". Empty where the code gives the place no name.
  virtual std::string nameOf(std::string_view prefix, Location location) = 0;
};

// The two IDs that a question at a place can be answered by.
struct QuestionForms {
  // "branch:Job.java:12:5"
  std::string byPlace;
  // The namer's ID, or `byPlace` where it has none.
  std::string stable;
};

// Gives each question at a place its one ID for a run: the stable form, unless the user answered it
// by its place. Questions at different places never share a stable form.
class QuestionIds {
 public:
  explicit QuestionIds(const StringMap& answers) : answers_(answers) {}

  std::string idOf(std::string_view prefix, Location location, const Sources& sources) const;
  // Null for an ID that idOf did not give.
  const QuestionForms* formsOf(const std::string& id) const;

  // Null where the input has no code.
  QuestionNamer* namer = nullptr;

 private:
  const StringMap& answers_;
  mutable std::unordered_map<std::string, QuestionForms> given_;
};

// The form PREFIX:FILE:LINE:COLUMN.
std::string idByPlace(std::string_view prefix, Location location, const Sources& sources);

}  // namespace joblens
