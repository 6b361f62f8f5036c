using System;
using System.Collections.Generic;
using Switchpoint.Internal;

namespace Switchpoint
{
    /// <summary>Each event is called as it happens, so the agent's Get gives what the node saw.</summary>
    public abstract class Tracer
    {
        public virtual void Enter(TracedNode node) { }

        /// <summary>A result takes the place of the node's own tick. If the node is running, call halt first.</summary>
        public virtual Status? Force(TracedNode node, Action halt) => null;

        public virtual void Exit(TracedNode node, Status status) { }

        public virtual void Halt(TracedNode node) { }

        /// <summary>The first of a state machine's transitions to apply. It may lead to the current state.</summary>
        public virtual void Transition(TracedNode node, int index) { }

        public virtual void Decide(DecisionTrace trace) { }

        /// <summary>A claim node tried to take a place.</summary>
        public virtual void Claim(TracedNode node, ClaimTrace trace) { }

        public virtual void Problem(TickProblem problem) { }
    }

    /// <summary>A node as the trace names it.</summary>
    public sealed class TracedNode
    {
        internal TracedNode(string id, string instance, JsonObject source, TracedNode? parent, OrderedMap<Key> keys) =>
            (Id, Instance, Source, Parent, Keys) = (id, instance, source, parent, keys);

        public string Id { get; }

        /// <summary>Tells the uses of a subtree apart: the ids of the subtree nodes above it, then its own.</summary>
        public string Instance { get; }

        public TracedNode? Parent { get; }
        public string Type => (string)Source["type"]!;
        public string? Label => Source["label"] as string;

        /// <summary>The node and its children as JSON.</summary>
        public string Definition => Json.Stringify(Source);

        internal JsonObject Source { get; }

        /// <summary>What the names in its fields mean.</summary>
        internal OrderedMap<Key> Keys { get; }
    }

    /// <summary>What kept the previous option, whatever the scores.</summary>
    public enum KeptBy
    {
        Nothing,
        Commit,
        MinDuration,
    }

    public sealed class DecisionTrace
    {
        internal DecisionTrace(
            Decision source, Dictionary<string, double> scores, string? previous, string? choice, KeptBy keptBy) =>
            (Source, Scores, Previous, Choice, KeptBy) = (source, scores, previous, choice, keptBy);

        public string Decision => Source.Name;

        /// <summary>Before inertia.</summary>
        public IReadOnlyDictionary<string, double> Scores { get; }

        public string? Previous { get; }
        public string? Choice { get; }
        public KeptBy KeptBy { get; }

        /// <summary>The options that sit out, with the seconds since each failed.</summary>
        public IReadOnlyDictionary<string, double> Failed { get; internal set; } = null!;

        public Record Parameters { get; internal set; } = null!;

        /// <summary>As its node binds it.</summary>
        internal Decision Source { get; }
    }

    public sealed class ClaimTrace
    {
        internal ClaimTrace(string name, Value record, double max, bool isTaken, object?[] holders) =>
            (Name, Record, Max, IsTaken, Holders) = (name, record, max, isTaken, holders);

        public string Name { get; }

        /// <summary>The id of the record that "per" holds, or else the ref itself.</summary>
        public Value Record { get; }

        public double Max { get; }
        public bool IsTaken { get; }

        /// <summary>The self of each other agent that holds a place.</summary>
        public IReadOnlyList<object?> Holders { get; }
    }
}
