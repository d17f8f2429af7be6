/* Puts a run's results into the form of the public API. */
#ifndef DUOVUE_TOOLS_MIGRATE_RUN_PUBLISH_H
#define DUOVUE_TOOLS_MIGRATE_RUN_PUBLISH_H

#include "tools/migrate/run/subject.h"

void publish_subjects(Run *run, const SubjectVec *subjects);
/* Also after a fault has been added to a report that was given out. */
void publish_faults(Run *run);

#endif
