#pragma once

#include "results/events.h"
#include "results/json.h"

namespace shoat {

// An object with one member, named after the kind of event.
Json event_to_json(const Event& event);
Event event_from_json(const Json& json);

}  // namespace shoat
