using System;
using System.Collections.Generic;

namespace Switchpoint
{
    /// <summary>What the game gives to <see cref="Brain.Load"/>. Later changes do not reach a loaded brain.</summary>
    public sealed class BrainOptions
    {
        public Dictionary<string, ActionCallbacks> Actions { get; private set; } = new();
        public Dictionary<string, Func<CallbackContext, bool>> Conditions { get; private set; } = new();
        public Dictionary<string, CustomCallbacks> Nodes { get; private set; } = new();
        public string? Variant { get; set; }

        /// <summary>Without it, a callback's error is thrown as the tick ends.</summary>
        public Action<TickProblem>? OnProblem { get; set; }

        /// <summary>Turns a game object into a number, text or record to save. Without it refs are lost.</summary>
        public Func<object, Value>? EncodeRef { get; set; }

        /// <summary>Finds the game object for what <see cref="EncodeRef"/> gave.</summary>
        public Func<Value, object?>? DecodeRef { get; set; }

        internal BrainOptions Copy()
        {
            var copy = (BrainOptions)MemberwiseClone();
            copy.Actions = new(Actions);
            copy.Conditions = new(Conditions);
            copy.Nodes = new(Nodes);
            return copy;
        }
    }
}
