using System;

namespace Switchpoint.Internal
{
    /// <summary>
    /// All that differs between two agents of one brain. Nodes and expressions are shared, and hold only indexes into
    /// these two arrays, which a <see cref="Layout"/> hands out.
    /// </summary>
    internal sealed class AgentState
    {
        public const int Time = 0;
        public const int Dt = 1;
        public const int Random = 2;

        /// <summary>The value of a time cell whose node is not running. The clock is never negative.</summary>
        public const double Idle = -1;

        // Sums of dt drift, so a duration counts as over this many seconds early.
        private const double TimeTolerance = 1e-6;

        public AgentState(double[] cells, Value[] values) => (Cells, Values) = (cells, values);

        /// <summary>Numbers and booleans.</summary>
        public double[] Cells { get; private set; }

        /// <summary>Texts, vectors, refs, lists and actions' scratch.</summary>
        public Value[] Values { get; private set; }

        public object? Self { get; set; }
        public Tracer? Tracer { get; set; }

        /// <summary>The record that expressions read as "it" while an option is scored per candidate.</summary>
        public Record? Candidate { get; set; }

        /// <summary>The branch that a selector is about to leave; the next action to start halts it.</summary>
        public RunningChild? Preempt { get; set; }

        /// <summary>The first error from a callback that no OnProblem took, thrown as the tick ends.</summary>
        public Exception? Fault { get; set; }

        public double Now => Cells[Time];

        public bool HasPassed(double time) => Now >= time - TimeTolerance;

        public void TakeMemoryOf(AgentState other) => (Cells, Values) = (other.Cells, other.Values);
    }
}
