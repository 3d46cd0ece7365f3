# Joins the page's HTML, styles and scripts, and writes them as the two strings of page_text.h.
function(embed_page folder output)
  file(READ ${folder}/page.html page)
  set(inputs ${folder}/page.html)
  foreach(kind_and_marker "css;styles" "js;scripts")
    list(POP_FRONT kind_and_marker extension marker)
    file(GLOB parts CONFIGURE_DEPENDS ${folder}/*.${extension})
    set(joined "")
    foreach(part ${parts})
      file(READ ${part} text)
      string(APPEND joined "${text}")
    endforeach()
    string(REPLACE "/*@${marker}@*/" "${joined}" page "${page}")
    list(APPEND inputs ${parts})
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs})

  string(REPLACE "<!--@data@-->" ")page\";\nconst char* const page_after_data = R\"page(" page "${page}")
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "report/summary/page_text.h"
namespace shoat {
#pragma GCC diagnostic ignored "-Woverlength-strings"
const char* const page_before_data = R"page(@page@)page";
}
]])
endfunction()
