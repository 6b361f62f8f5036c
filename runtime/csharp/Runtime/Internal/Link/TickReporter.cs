using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Writes down a watched agent's ticks, with all that the editor cannot work out from its keys.</summary>
    internal sealed class TickReporter : Tracer
    {
        private readonly Agent agent;

        // Each key, and the places, as they were last noted.
        private readonly Dictionary<string, string> keyTexts = new();
        private string placesText = "";

        // Null between two ticks.
        private JsonObject? report;
        private List<object> events = new();
        private List<string> halted = new();
        private int entered;
        private Readings? readings;

        public TickReporter(Agent agent, Senders senders) => (this.agent, Senders) = (agent, senders);

        public Senders Senders { get; }

        /// <summary>The game's own tracer, which is called too.</summary>
        public Tracer? Game { get; set; }

        private AgentState State => agent.State;
        private OrderedMap<Key> Blackboard => agent.Brain.Declared.Keys;

        private Readings Readings =>
            readings?.Tree == agent.Tree ? readings : readings = new Readings(agent.Tree, agent.Brain.Declared);

        public void Begin()
        {
            report = Json.ObjectOf(("halted", halted), ("params", new JsonObject()), ("terms", new JsonObject()));
            (events, halted, entered, placesText) = (new(), new(), 0, "[]");
            keyTexts.Clear();
            Record(() =>
            {
                report.Set("cut", Blackboard.Names.Where(IsCut).ToList());
                report.Set("keys", ChangedKeys());
                if (ChangedPlaces() is { } places) report.Set("places", places);
            });
        }

        /// <summary>Null if nothing happened, or too much.</summary>
        public JsonObject? End()
        {
            if (events.Count > 0 && ChangedPlaces() is { } places) events.Add(new object[] { "places", places });
            var done = report;
            report = null;
            done?.Set("events", events);
            return events.Count is > 0 and <= Protocol.MostEvents ? done : null;
        }

        public override Status? Force(TracedNode node, Action halt) => Game?.Force(node, halt);

        public override void Enter(TracedNode node)
        {
            Record(() => NoteEntry(node));
            Game?.Enter(node);
        }

        public override void Exit(TracedNode node, Status status)
        {
            Record(() =>
            {
                if (NodeNotes.Of(node, State, Readings) is { } note) Note("note", note);
                var word = status switch { Status.Success => "success", Status.Failure => "failure", _ => "running" };
                Note("exit", word, MaySetKeys(node));
            });
            Game?.Exit(node, status);
        }

        public override void Halt(TracedNode node)
        {
            if (report == null) halted.Add(node.Instance);
            Record(() => Note("halt", node.Instance, MaySetKeys(node)));
            Game?.Halt(node);
        }

        public override void Transition(TracedNode node, int index)
        {
            Record(() => Note("transition", (double)index));
            Game?.Transition(node, index);
        }

        public override void Decide(DecisionTrace trace)
        {
            Record(() => Note("decide", SentDecisions.Of(trace, State, Readings), mayHaveWritten: true));
            Game?.Decide(trace);
        }

        public override void Claim(TracedNode node, ClaimTrace trace)
        {
            Record(() => Note("claim", SentPlaces.Attempt(State, trace)));
            Game?.Claim(node, trace);
        }

        public override void Problem(TickProblem problem)
        {
            Record(() => Note("problem", Protocol.Shortened(problem.Message)));
            Game?.Problem(problem);
        }

        private static bool MaySetKeys(TracedNode node) =>
            node.Type is "action" or "custom" || node.Source.Has("call") || node.Source.Has("values");

        /// <summary>
        /// A report reads what the tree may not, such as a record that the game has altered to a wrong type. Then the
        /// report is lost, and the tick goes on.
        /// </summary>
        private void Record(Action write)
        {
            if (report == null) return;
            var candidate = State.Candidate;
            try
            {
                write();
            }
            catch (Exception)
            {
                report = null;
            }
            State.Candidate = candidate;
        }

        private void Note(string kind, object value, bool mayHaveWritten = false)
        {
            // The clock has moved and the events are raised only once the agent's tick has begun.
            if (events.Count == 0)
            {
                report!.Set("times", Readings.Times(State));
                report.Set("arrivals", Senders.TakeArrivals(agent));
                var first = (JsonObject)report["keys"]!;
                if (kind == "enter") foreach (var (name, json) in ChangedKeys().Entries) first.Set(name, json);
            }
            if (mayHaveWritten && ChangedKeys() is { Count: > 0 } keys) events.Add(new object[] { "keys", keys });
            events.Add(new[] { kind, value });
        }

        private void NoteEntry(TracedNode node)
        {
            var place = Json.Format(entered++);
            Note("enter", node.Instance);
            if (!Readings.FormulasTestedBy(node).Any()) return;
            var use = node.Parent;
            while (use != null && use.Type != "subtree") use = use.Parent;
            var tree = agent.Brain.Declared.Trees[(string?)use?.Source["tree"] ?? agent.Tree.Name!];
            if (tree?.Fields.Source.Has("params") == true)
            {
                var parameters = KeyValues.OfKeys(tree.Parameters, name => node.Keys[name]!.Read(State));
                ((JsonObject)report!["params"]!).Set(place, parameters);
            }
            if (Readings.TermsOf(node, State) is { Count: > 0 } terms)
                ((JsonObject)report!["terms"]!).Set(place, terms);
        }

        private Value Read(string key) => agent.Tree.Keys[key]!.Read(State);

        private bool IsCut(string key) =>
            Blackboard[key]!.Definition.Type == ValueKind.List
            && Read(key) is { Kind: ValueKind.List, List: { Count: > Protocol.MostRecords } };

        private JsonObject ChangedKeys()
        {
            var changed = new JsonObject();
            foreach (var (name, key) in Blackboard.Entries)
            {
                var json = KeyValues.OfKey(key.Definition, Read(name));
                var text = Json.Stringify(json);
                if (text != keyTexts.GetValueOrDefault(name)) changed.Set(name, json);
                keyTexts[name] = text;
            }
            return changed;
        }

        private List<JsonObject>? ChangedPlaces()
        {
            var places = SentPlaces.Held(State);
            var before = placesText;
            placesText = Json.Stringify(places);
            return placesText == before ? null : places;
        }
    }
}
