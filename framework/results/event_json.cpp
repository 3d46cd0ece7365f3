#include "results/event_json.h"

#include <array>

#include "results/result_json.h"

namespace shoat {

template <>
inline constexpr auto json_enum_parser<Phase> = parse_phase;

template <>
inline constexpr auto json_fields<Planned> = std::tuple{
    Field{"title", &Planned::title},
    Field{"device", &Planned::device},
    Field{"subtests", &Planned::subtests},
    Field{"notes", &Planned::notes},
};

template <>
inline constexpr auto json_fields<PhaseStarted> = std::tuple{
    Field{"phase", &PhaseStarted::phase},
    Field{"subtests", &PhaseStarted::subtests},

};

template <>
inline constexpr auto json_fields<BuildFinished> = std::tuple{
    Field{"program", &BuildFinished::program},
    Field{"build", &BuildFinished::build},
};

template <>
inline constexpr auto json_fields<SubtestStarted> = std::tuple{
    Field{"subtest", &SubtestStarted::subtest},
    Field{"line", &SubtestStarted::line},
    Field{"listing", &SubtestStarted::listing},
    Field{"timeout", &SubtestStarted::timeout},
    Field{"shares_launches", &SubtestStarted::shares_launches},
};

template <>
inline constexpr auto json_fields<SubtestFinished> = std::tuple{
    Field{"subtest", &SubtestFinished::subtest},
    Field{"result", &SubtestFinished::result},
};

template <>
inline constexpr auto json_fields<Finished> = std::tuple{
    Field{"status", &Finished::status},
    Field{"reason", &Finished::reason},
    Field{"errors", &Finished::errors},
    Field{"times", &Finished::times},
};

namespace {

// In the order of Event.
constexpr std::array event_names{"planned", "phase", "build", "started", "subtest", "finished"};
static_assert(event_names.size() == std::variant_size_v<Event>);

template <std::size_t kind = 0>
Event read_event(const Json& json) {
  if constexpr (kind == event_names.size()) {
    throw Error("expected an event");
  } else {
    const Json member = json[event_names[kind]];
    if (member.is_null()) return read_event<kind + 1>(json);
    return from_json<std::variant_alternative_t<kind, Event>>(member);
  }
}

}  // namespace

Json event_to_json(const Event& event) {
  return Json::object().set(event_names[event.index()],
                            std::visit([](const auto& kind) { return to_json(kind); }, event));
}

Event event_from_json(const Json& json) { return read_event(json); }

}  // namespace shoat
