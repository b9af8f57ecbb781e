/*
 * Translates a program's locations and indices. They are learnt when the traced program looks them
 * up; any other stands for itself, as an explicit location in a shader does.
 */
#ifndef REPLAY_STATE_LOCATIONS_H
#define REPLAY_STATE_LOCATIONS_H

#include "state/context.h"

/* By a program's real name: a map from a space and a recorded location to the real one. */
#define REPLAY_PROGRAM_MAP MAP_OF(struct map, 1U << 24)

void replay_locations_free(struct replay_group *group);
void replay_locations_forget(struct replay_group *group, GLuint program);

/* space is an enum replay_kind, or for subroutines the GLenum of the program interface. */
uint32_t replay_location_translate(const struct replay_group *group, GLuint program, uint32_t space,
                                   uint32_t recorded);
/* The other way. One that no lookup named gets a number that stands for no other. */
uint32_t replay_location_recorded(const struct replay_group *group, GLuint program, uint32_t space,
                                  uint32_t real);
/* The one that runs that stage; with 0, the one that glUniform acts on. */
GLuint replay_program_in_use(struct replay_context *context, GLenum stage);

/* Hooks. */
void replay_on_use_program(struct replay *replay, GLuint program);
void replay_on_lookup(struct replay *replay, GLuint program, GLenum interface, const char *name,
                      uint32_t recorded, uint32_t real);
void replay_on_resource_index(struct replay *replay, GLuint program, GLenum interface,
                              uint32_t recorded, uint32_t real);
void replay_on_subroutine(struct replay *replay, GLuint program, GLenum stage, const char *uniform,
                          uint32_t recorded, uint32_t real);
void replay_on_block_name(struct replay *replay, GLuint program, uint32_t recorded,
                          struct replay_data name);
bool replay_on_uniform_subroutines(struct replay *replay, GLenum stage, struct replay_data indices);

#endif
