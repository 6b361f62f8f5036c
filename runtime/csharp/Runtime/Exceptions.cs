using System;
using System.Collections.Generic;

namespace Switchpoint
{
    /// <summary>One thing that is wrong in a file, at a path such as trees.main.root.children[0].</summary>
    public readonly struct LoadProblem
    {
        internal LoadProblem(string path, string message) => (Path, Message) = (path, message);

        public string Path { get; }
        public string Message { get; }

        public override string ToString() => $"{(Path == "" ? "(top level)" : Path)}: {Message}";
    }

    /// <summary>Thrown by <see cref="Brain.Load"/>, with every problem that it found.</summary>
    public sealed class BrainException : Exception
    {
        internal BrainException(params LoadProblem[] problems)
            : base("The brain cannot be loaded:\n  " + string.Join("\n  ", problems)) => Problems = problems;

        public IReadOnlyList<LoadProblem> Problems { get; }
    }

    /// <summary>A callback's error that no OnProblem took, thrown as the tick ends.</summary>
    public sealed class CallbackException : Exception
    {
        internal CallbackException(TickProblem problem) : base(problem.ToString(), problem.Cause) => Problem = problem;

        public TickProblem Problem { get; }
    }

    /// <summary>Thrown by an agent's or a group's Restore, which has then changed nothing.</summary>
    public sealed class SnapshotException : Exception
    {
        internal SnapshotException(string reason) : base($"The snapshot cannot be restored: {reason}.")
        {
        }
    }
}
