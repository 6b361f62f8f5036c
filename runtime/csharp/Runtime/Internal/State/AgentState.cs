using System;

namespace Switchpoint.Internal
{
    internal interface IOutgoingBranch
    {
        void Halt(AgentState state);

        /// <summary>Whether the node with this serial stands in it.</summary>
        bool Holds(AgentState state, int serial);
    }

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

        /// <summary>The seconds since what has never happened.</summary>
        public const double Never = 1e9;

        // Sums of dt drift, so a duration counts as over this many seconds early.
        private const double TimeTolerance = 1e-6;

        public AgentState(Layout layout, double[] cells, Value[] values) =>
            (Layout, Cells, Values) = (layout, cells, values);

        public Layout Layout { get; private set; }

        /// <summary>The game's, or one of its own if its tree needs one.</summary>
        public GroupState? Group { get; set; }

        /// <summary>Numbers and booleans.</summary>
        public double[] Cells { get; private set; }

        /// <summary>Texts, vectors, refs, lists and actions' scratch.</summary>
        public Value[] Values { get; private set; }

        public object? Self { get; set; }
        public Tracer? Tracer { get; set; }

        /// <summary>The record that expressions read as "it" while an option is scored per candidate.</summary>
        public Record? Candidate { get; set; }

        /// <summary>The branch that a selector or a decision may leave. The next action to start halts it.</summary>
        public IOutgoingBranch? Preempt { get; set; }

        /// <summary>The first error from a callback that no OnProblem took, thrown as the tick ends.</summary>
        public Exception? Fault { get; set; }

        public double Now => Cells[Time];

        public bool HasPassed(double time) => Now >= time - TimeTolerance;

        public double SecondsSince(double time) => time == Idle ? Never : Now - time;

        public bool IsWithin(double time, double seconds) => time != Idle && Now <= time + seconds + TimeTolerance;

        /// <summary>Brings its slots up to date with its group, before they are saved or swapped.</summary>
        public void CatchUp()
        {
            foreach (var each in Layout.Upkeep) each.CatchUp?.Invoke(this);
        }

        public void TakeMemoryOf(AgentState other) =>
            (Layout, Cells, Values) = (other.Layout, other.Cells, other.Values);
    }
}
