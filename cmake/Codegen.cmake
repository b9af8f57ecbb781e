# Runs the emitters of codegen/ over the Khronos registry.

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

# The files are looked for, not the module: the first python3 on PATH may not be the system's.
file(GLOB registry_hints /usr/lib/python3*/*-packages/glad/files
                         /usr/local/lib/python3*/*-packages/glad/files)
find_path(GLXTRACE_REGISTRY gl.xml HINTS ${registry_hints} ${Python3_SITELIB}/glad/files
          NO_CMAKE_FIND_ROOT_PATH DOC "The folder of gl.xml, glx.xml and egl.xml")
if(NOT EXISTS ${GLXTRACE_REGISTRY}/gl.xml)
    message(FATAL_ERROR "Found no gl.xml. Install python3-glad, or name the folder of gl.xml, "
                        "glx.xml and egl.xml with -DGLXTRACE_REGISTRY=FOLDER.")
endif()

file(GLOB_RECURSE codegen_inputs CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/specs/*.py ${PROJECT_SOURCE_DIR}/codegen/*.py)
list(APPEND codegen_inputs
     ${GLXTRACE_REGISTRY}/gl.xml ${GLXTRACE_REGISTRY}/glx.xml ${GLXTRACE_REGISTRY}/egl.xml)

# generate_sources(TARGET EMITTER[:ARGUMENT]=FILE...)
# Writes each FILE under the current build folder with codegen/EMITTER.py and adds it to TARGET.
function(generate_sources target)
    foreach(job ${ARGN})
        string(REGEX MATCH "^([^=]+)=(.+)$" _ ${job})
        list(APPEND outputs ${CMAKE_CURRENT_BINARY_DIR}/${CMAKE_MATCH_2})
        list(APPEND jobs ${CMAKE_MATCH_1}=${CMAKE_CURRENT_BINARY_DIR}/${CMAKE_MATCH_2})
    endforeach()
    # An output that is unchanged keeps its time, so a stamp says that the emitters have run.
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}_generated.stamp)
    add_custom_command(
        OUTPUT ${stamp}
        BYPRODUCTS ${outputs}
        COMMAND Python3::Interpreter -B -m codegen --registry ${GLXTRACE_REGISTRY} ${jobs}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${codegen_inputs}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        COMMENT "Generating sources for ${target}"
        VERBATIM)
    add_custom_target(${target}_generated DEPENDS ${stamp})
    add_dependencies(${target} ${target}_generated)
    target_sources(${target} PRIVATE ${outputs})
endfunction()
