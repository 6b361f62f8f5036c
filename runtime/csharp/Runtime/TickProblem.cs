using System;

namespace Switchpoint
{
    /// <summary>Something that went wrong during a tick. The tick goes on.</summary>
    public readonly struct TickProblem
    {
        internal TickProblem(string message, string path, object? self, Exception? cause) =>
            (Message, Path, Self, Cause) = (message, path, self, cause);

        public string Message { get; }

        /// <summary>Where the node or consideration stands in the file.</summary>
        public string Path { get; }

        public object? Self { get; }

        /// <summary>What a callback threw.</summary>
        public Exception? Cause { get; }

        public override string ToString() => $"{Path}: {Message}";
    }
}
