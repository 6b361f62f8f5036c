using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>What compiling some nodes takes time and memory for.</summary>
    internal struct TreeSize
    {
        public const int MaxNodes = 100_000;
        public const int MaxDepth = 300;
        private const int MaxNodesInAll = 500_000;
        private const int MaxParameters = 1_500_000;
        private const int MaxSettings = 2_500_000;
        private const int MaxArguments = 5_000_000;
        private const int MaxCopies = 20_000_000;
        private const int MaxParts = 12_000_000;
        private const int MaxLetters = 800_000_000;

        public long Nodes, Parameters, Settings, Arguments, Copies, Parts, Letters;
        public int Levels;

        /// <summary>The limit for one tree that this is past, if any.</summary>
        public string? Excess =>
            Nodes > MaxNodes || Levels > MaxDepth ? $"{MaxNodes} nodes on {MaxDepth} levels" : OtherExcess;

        /// <summary>The same, for all the trees together.</summary>
        public string? ExcessInAll => Nodes > MaxNodesInAll ? $"{MaxNodesInAll} nodes" : OtherExcess;

        private string? OtherExcess =>
            Parameters > MaxParameters ? $"{MaxParameters} parameters of subtrees"
            : Settings > MaxSettings ? $"{MaxSettings} transitions and values to set"
            : Arguments > MaxArguments ? $"{MaxArguments} arguments and options"
            : Copies > MaxCopies ? $"{MaxCopies} characters in decisions with parameters, counted for each use"
            : Parts > MaxParts ? $"{MaxParts} parts in formulas"
            : Letters > MaxLetters ? $"{MaxLetters} characters in ids and fields"
            : null;

        public void Add(in TreeSize more)
        {
            Nodes += more.Nodes;
            Parameters += more.Parameters;
            Settings += more.Settings;
            Arguments += more.Arguments;
            Copies += more.Copies;
            Parts += more.Parts;
            Letters += more.Letters;
        }

        /// <summary>Adds what one node holds, and what it takes on from the declaration that it names.</summary>
        public void AddNode(JsonObject node, Declarations declared)
        {
            T? Named<T>(string field, OrderedMap<T> known) where T : class =>
                node[field] is string name ? known[name] : null;

            var parameters = Named("action", declared.Actions) ?? Named("call", declared.Conditions);
            var given = node["args"] ?? node["bind"];
            var (values, transitions) = (node["values"], node["transitions"]);
            Nodes++;
            Parameters += Named("tree", declared.Trees)?.Parameters.Count ?? 0;
            Settings += Json.PartsOf(values).Count() + Json.PartsOf(transitions).Count();
            var decision = Named("decision", declared.Decisions);
            Arguments += Math.Max(parameters?.Count ?? 0, Json.PartsOf(given).Count()) + (decision?.Options.Count ?? 0);
            // One with parameters is compiled again for each node that uses it.
            if (decision?.Parameters.Count > 0) Copies += decision.TextLength;
            Parts += Json.PartsOf(values).Append(node["when"])
                .Concat(Json.ObjectsIn(given).Select(argument => argument["expr"]))
                .Concat(Json.ObjectsIn(transitions).Select(transition => transition["when"]))
                .Concat(NodeNumber.Fields.Append("weight").Select(field => (node[field] as JsonObject)?["expr"]))
                .OfType<string>().Sum(Tokenizer.CountParts);
            foreach (var (name, json) in node.Entries)
            {
                if (name is not ("children" or "label" or "note" or "script" or "differs")) Letters += LettersIn(json);
            }
        }

        private static long LettersIn(object json) => json switch
        {
            string text => text.Length,
            List<object> items => 1 + items.Sum(LettersIn),
            JsonObject fields => 1 + fields.Entries.Sum(field => field.Name.Length + LettersIn(field.Item)),
            _ => 1,
        };
    }
}
