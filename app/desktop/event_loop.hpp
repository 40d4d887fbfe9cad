#pragma once

#include "desktop/app.hpp"

namespace tlg {

/// Runs until the user quits. With nothing moving, it sleeps until the next event.
void run_event_loop(App& app);

} // namespace tlg
