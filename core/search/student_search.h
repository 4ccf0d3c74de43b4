#pragma once

#include "core/search/trace.h"

namespace gridchase {

// What a student's program did with a problem, which a lab has noted.
struct StudentSearch {
    QString name; // of its file
    Problem problem;
    Method method;        // that the program was meant to be
    QList<Cell> expanded; // in order
    QList<Cell> route;    // from the start to the goal, without loops; empty if it gave none
    int wrongStep = 0;    // where it first went wrong, counted from 1; 0 if it did not
    QString mistake;
};

// These take the place of an algorithm's own.
void followStudent(Trace& trace);
QString explainStudent(const Figures& cell);

} // namespace gridchase
